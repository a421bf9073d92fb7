//! The table of results, in Markdown.

pub struct Row {
    measure: String,
    result: String,
    target: Option<(&'static str, bool)>,
}

impl Row {
    pub fn new(measure: impl Into<String>, result: impl ToString) -> Self {
        Self { measure: measure.into(), result: result.to_string(), target: None }
    }

    pub fn target(self, target: &'static str, is_met: bool) -> Self {
        Self { target: Some((target, is_met)), ..self }
    }

    fn cells(&self) -> [&str; 4] {
        match self.target {
            Some((target, true)) => [&self.measure, &self.result, target, "met"],
            Some((target, false)) => [&self.measure, &self.result, target, "MISSED"],
            None => [&self.measure, &self.result, "", ""],
        }
    }
}

pub fn table(rows: &[Row]) -> String {
    let heading = ["Measure", "Result", "Target", "Verdict"];
    let mut lines: Vec<_> = [heading].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let widths = [0, 1, 2, 3]
        .map(|column| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap());
    let rules = widths.map(|width| "-".repeat(width));
    lines.insert(1, rules.each_ref().map(String::as_str));
    let line = |cells: &[&str; 4]| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} "));
        padded.collect::<String>() + "|\n"
    };
    lines.iter().map(line).collect()
}
