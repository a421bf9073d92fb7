language-name = Español
lobby-button-this-language = Jugar en español
