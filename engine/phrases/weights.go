package phrases

var withPhrases, withSwitchesAlone weights
