language-name = Português
lobby-button-this-language = Jogar em português
