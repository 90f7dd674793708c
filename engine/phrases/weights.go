package phrases

// generosity is added to the weight of a content word. The fitted weights mark
// what is more likely boilerplate than not, and readers expect a formula to be
// marked whole even where it is unusual. docs/boilerplate.md says how it was set.
const generosity = 1.0

// The weights of greatest likelihood on the model-marked abstracts of package
// labels. TestWeightsFitTheMarkedAbstracts fits them again, and prints them.
// After atStart and atEnd come the features of an edge, in their order.
var (
	withPhrases = weights{
		contentWord: -0.97, ownStrength: 0.65, contentCover: 0.35, bestStrength: 0.24, switchLeaning: 0.53, inName: -1.24,
		functionWord: 1.13, functionCover: 0.33, subjectBefore: -0.27, subjectAfter: -2.64,
		commaToken: 0.18, commaCover: 0.06, hyphenToken: 0.66, cutsTerm: -0.61, takesTail: -1.55,
		atStart: -0.64, -2.72, -1.90, -0.26, -3.18, -1.07, -0.26, -0.41, -2.24,
		atEnd: -2.06, -1.28, -1.56, -0.62, -2.55, -1.70, -0.08, 0.56, -0.81,
	}
	withSwitchesAlone = weights{
		contentWord: -0.02, ownStrength: 0.09, contentCover: 0, bestStrength: 0, switchLeaning: 2.54, inName: -2.16,
		functionWord: 0.40, functionCover: 0, subjectBefore: 0, subjectAfter: 0,
		commaToken: -0.10, commaCover: 0, hyphenToken: -1.21, cutsTerm: 0, takesTail: -1.98,
		atStart: -0.74, -2.73, -2.01, -0.03, -3.81, -1.91, 0, 0, 0,
		atEnd: -1.76, -1.19, -1.70, -1.40, -2.86, -2.31, 0, 0, 0,
	}
)
