language-name = Deutsch
lobby-button-this-language = Auf Deutsch spielen
