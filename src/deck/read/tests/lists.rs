//! Word lists in the shapes that other games keep them in.

use super::*;
use crate::deck::Format;

fn heading(line: usize, text: &str) -> Note {
    Note::Heading { line, text: text.into() }
}

#[test]
fn a_lone_line_with_three_commas_is_a_list_in_a_file_or_a_form() {
    for line in [
        "Yak, Emu, Eel, Ant",
        "Yak,Emu,Eel,Ant,\n",
        "Yak; Emu; Eel; Ant",
        "Yak\tEmu\tEel\tAnt",
        "Yak、Emu、Eel、Ant",
        "\"Yak\", \"Emu\",\"Eel\",Ant",
    ] {
        assert_eq!(texts(line), ["Yak", "Emu", "Eel", "Ant"], "{line}");
        assert_eq!(read_list(line).unwrap().deck.to_csv(), format!("{HEADER}{}", rows(line)));
    }
    assert_eq!(
        texts("20,000 Leagues, \"Oh, no\", 1984,2001"),
        ["20,000 Leagues", "Oh, no", "1984", "2001"]
    );
    assert_eq!(texts("Yak, World, Nature, Word"), ["Yak", "World", "Nature", "Word"]);
}

#[test]
fn a_line_that_stays_whole_despite_its_commas_is_noted() {
    for (file, line, text) in [
        ("Yak, Emu, Eel", 1, "Yak, Emu, Eel"),
        ("Jam\nTea\nTinker, Tailor, Soldier, Spy", 3, "Tinker, Tailor, Soldier, Spy"),
        ("Jam\nTea\nTorch,Flashlight", 3, "Torch,Flashlight"),
    ] {
        assert_eq!(texts(file).last().unwrap(), text);
        assert_eq!(notes(file), [Note::EntryLikeList { line, text: text.into() }]);
    }
    assert_eq!(notes("\"Tinker, Tailor, Soldier, Spy\""), []);
}

#[test]
fn a_list_with_commas_may_run_over_several_lines() {
    let file = "Yak, Emu, Eel, Ant,\nCod, Elk, Gnu, Owl,\nBat, Bee";
    assert_eq!((texts(file).len(), notes(file)), (10, vec![Note::SplitAtCommas]));
}

#[test]
fn comments_and_headings_are_left_out_and_noted() {
    for title in ["# Ours", "## Ours", "// Ours", "Ours:", "[Ours]", "**Ours:**", "=== Ours ==="] {
        let file = format!("{title}\n-----\n- Yak\n- #MeToo\n- Mission: Impossible");
        assert_eq!(texts(&file), ["Yak", "#MeToo", "Mission: Impossible"]);
        assert_eq!(notes(&file), [heading(1, title)]);
    }
    assert_eq!(notes(&format!("{HEADER}# Ours\n,Yak")), [heading(2, "# Ours")]);
}

#[test]
fn a_heading_that_names_a_category_files_the_entries_below_it() {
    assert_eq!(rows("People:\nCher\nSnacks:\nJam"), "person,Cher,\n,Jam,\n");
}

#[test]
fn another_games_header_is_not_an_entry() {
    for file in ["Word\nYak\nEmu", "# Ours\nPrompts\nYak\nEmu", "Ours;\nWord;Level\nYak;1\nEmu;2"] {
        assert_eq!(texts(file), ["Yak", "Emu"]);
    }
    assert_eq!(notes("Word\nYak"), [heading(1, "Word")]);
    let unused = Note::UnusedColumn { column: 1, heading: "Level".into() };
    assert_eq!(notes("Level, Word\n1, Yak"), [unused]);
    assert_eq!(texts("Yak\nWord\nEmu").len(), 3);
}

#[test]
fn columns_without_a_header_are_refused_whatever_they_hold() {
    for file in [
        "Torch,Flashlight\nYak,\nEmu,",
        "Yak,1\nEmu,2",
        "person,Cher\nobject,Torch\nrandom,Nature\nworld,Peru",
        "random,Nature\nperson,Cher",
        "Cher,person,\nName,random,Alias\nPeru,world,",
    ] {
        assert_eq!(faults(file), [Fault::Line(1, LineFault::NoHeader)], "{file}");
    }
}

#[test]
fn an_entry_that_names_categories_does_not_hide_those_above_it() {
    assert_eq!(texts("Yak\nEmu\nPeople, Nature\nEel\nAnt").len(), 5);
}

#[test]
fn lines_that_may_only_be_about_an_entry_are_noted() {
    for file in ["Yak\n-hairy\n-Tibet", "Yak\n  hairy\n  Tibet"] {
        assert_eq!(texts(file), ["Yak", "hairy", "Tibet"]);
        assert_eq!(notes(file), [Note::InsetLines { line: 2 }]);
    }
    for file in
        ["Yak - a hairy ox\nEmu - a tall bird", "Yak: ox, hairy\nEmu: bird, tall", "Yak, 1\nEmu, 2"]
    {
        assert_eq!(notes(file), [Note::TwoParts]);
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    for (file, format) in [
        ("{\n \"Yak\": [\"Ox\"]\n}", Format::Json),
        ("[\"Yak\", \"Emu\", \"Eel\", \"Ant\"]", Format::Json),
        ("{\"word\": \"Yak\"}\n{\"word\": \"Emu\"}", Format::Json),
        ("const words = [\n'Yak',\n]", Format::Json),
        ("title: Ours\nwords:\n- Yak", Format::Yaml),
        ("Which ox is hairy?:\n- Yak", Format::Yaml),
        ("- word: Yak\n  level: 1", Format::Yaml),
        ("| Word | Level |\n|---|--:|\n| Yak | 1 |", Format::MarkdownTable),
    ] {
        assert_eq!(faults(file), [Fault::Foreign(format)], "{file}");
    }
}

#[test]
fn numbering_and_bullets_in_any_style_are_dropped() {
    for [first, second] in [
        ["1.", "2."],
        ["1 ", "2 "],
        ["1 - ", "2 - "],
        ["(1) ", "(2) "],
        ["a) ", "b) "],
        ["1. ", "2."],
        ["- [ ] ", "- [x] "],
        ["\u{f0b7}\t", "☐ "],
    ] {
        assert_eq!(texts(&format!("{first}Yak\n{second}Emu")), ["Yak", "Emu"], "{first}");
    }
    for file in ["12 Angry Men\n3 Idiots\n1 Direction", "1.5 litres\n2.5 litres", "a yak\nb movie"]
    {
        assert_eq!(texts(file).join("\n"), file);
    }
}

#[test]
fn titles_above_lists_with_commas_are_left_out() {
    let file = "Beasts\nYak, Emu, Eel, Ant\n\nFood\nJam, Tea, Pie, Bun";
    assert_eq!(texts(file), ["Yak", "Emu", "Eel", "Ant", "Jam", "Tea", "Pie", "Bun"]);
    assert_eq!(notes(file), [Note::SplitAtCommas, heading(1, "Beasts"), heading(4, "Food")]);
    assert_eq!(texts("Yak, Emu, Eel, Ant,\nCod, Elk").len(), 6);
}

#[test]
fn categories_that_open_paragraphs_are_headings() {
    assert_eq!(rows("People\nCher\n\nObjects\nPram"), "person,Cher,\nobject,Pram,\n");
    assert_eq!(texts("Nature\nCher\n\nPram").len(), 3);
}

#[test]
fn a_category_may_share_a_line_with_its_entries() {
    let file = "People: Cher, Pelé,\nObjects:Pram | Buggy\nRandom: \"Eat, Pray, Love\"; Luck";
    let filed = "person,Cher,\nperson,Pelé,\nobject,Pram,Buggy\n";
    assert_eq!(rows(file), format!("{filed}random,\"Eat, Pray, Love\",\nrandom,Luck,\n"));
    assert_eq!(texts("Jaws\nAlien\nWorld: The Movie").last().unwrap(), "World: The Movie");
}

#[test]
fn a_flashcard_export_is_read_once_it_has_a_header_in_any_delimiter() {
    let cards = "Yak\ta hairy ox\nEmu\ta tall bird";
    let export = format!("#separator:tab\n#html:false\n{cards}");
    assert_eq!(faults(&export), [Fault::Line(3, LineFault::NoHeader)]);
    assert_eq!(texts(&format!("entry,clue\n{export}")), ["Yak", "Emu"]);
}
