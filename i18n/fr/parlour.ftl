language-name = Français
lobby-button-this-language = Jouer en français
