package phrases

// generosity is added to the weight of a content word. The fitted weights mark
// what is more likely boilerplate than not, and readers expect a formula to be
// marked whole even where it is unusual. docs/boilerplate.md says how it was set.
const generosity = 0.8

// The weights of greatest likelihood on the model-marked abstracts of package
// labels. TestWeightsFitTheMarkedAbstracts fits them again, and prints them.
// After atStart and atEnd come the features of an edge, in their order.
var (
	withPhrases = weights{
		contentWord: -1.10, ownStrength: 0.63, contentCover: 0.33, bestStrength: 0.30, switchLeaning: 0.54, inName: -1.36,
		functionWord: 1.09, functionCover: 0.35, subjectBefore: -0.20, subjectAfter: -2.57,
		commaToken: 0.15, commaCover: 0.04, hyphenToken: 0.47, cutsTerm: -0.42, takesTail: -1.56,
		atStart: -0.67, -2.72, -1.91, -0.28, -3.14, -1.11, -0.33, -0.35, -2.32,
		atEnd: -2.09, -1.26, -1.55, -0.60, -2.52, -1.79, -0.08, 0.75, -0.72,
	}
	withSwitchesAlone = weights{
		contentWord: -0.03, ownStrength: 0.14, contentCover: 0, bestStrength: 0, switchLeaning: 2.59, inName: -2.10,
		functionWord: 0.35, functionCover: 0, subjectBefore: 0, subjectAfter: 0,
		commaToken: -0.05, commaCover: 0, hyphenToken: -1.36, cutsTerm: 0, takesTail: -1.97,
		atStart: -0.70, -2.72, -1.97, 0.04, -3.82, -1.88, 0, 0, 0,
		atEnd: -1.74, -1.19, -1.64, -1.38, -2.84, -2.26, 0, 0, 0,
	}
)
