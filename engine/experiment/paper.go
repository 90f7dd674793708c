package experiment

// paperTable1 holds the ARI and AMI that the paper prints. Its table heads the
// second column NMI, but its text says AMI.
var paperTable1 = map[Cell][]float64{
	{Full, 10, 10}: {0.19, 0.15}, {Full, 20, 10}: {0.09, 0.09}, {Full, 50, 10}: {0.04, 0.07},
	{Full, 10, 20}: {0.20, 0.16}, {Full, 20, 20}: {0.03, 0.10}, {Full, 50, 20}: {0.03, 0.08},
	{Full, 10, 50}: {0.26, 0.21}, {Full, 20, 50}: {0.18, 0.16}, {Full, 50, 50}: {0.05, 0.10},
	{Full, 10, 100}: {0.32, 0.28}, {Full, 20, 100}: {0.20, 0.20}, {Full, 50, 100}: {0.07, 0.14},
	{Mult, 10, 10}: {0.13, 0.11}, {Mult, 20, 10}: {0.08, 0.08}, {Mult, 50, 10}: {0.04, 0.06},
	{Mult, 10, 20}: {0.10, 0.13}, {Mult, 20, 20}: {0.04, 0.09}, {Mult, 50, 20}: {0.03, 0.07},
	{Mult, 10, 50}: {0.21, 0.16}, {Mult, 20, 50}: {0.13, 0.14}, {Mult, 50, 50}: {0.06, 0.10},
	{Mult, 10, 100}: {0.18, 0.16}, {Mult, 20, 100}: {0.14, 0.14}, {Mult, 50, 100}: {0.07, 0.11},
	{NoTopics, 10, 0}: {0.00, 0.02}, {NoTopics, 20, 0}: {0.04, 0.05}, {NoTopics, 50, 0}: {0.06, 0.05},
	{KMeans, 10, 0}: {0.05, 0.05}, {KMeans, 20, 0}: {0.03, 0.06}, {KMeans, 50, 0}: {0.03, 0.04},
}

// paperTable2 holds the accuracy, precision, recall and F that the paper prints.
var paperTable2 = map[System][]float64{
	{Classifier: Logistic, Features: "baseline"}:        {0.83, 0.71, 0.70, 0.70},
	{Classifier: Logistic, Features: "boilerplate-lda"}: {0.84, 0.72, 0.71, 0.71},
	{Classifier: Logistic, Features: "lda-bag-50"}:      {0.83, 0.69, 0.68, 0.68},
	{Classifier: Logistic, Features: "lda-bag-100"}:     {0.83, 0.69, 0.69, 0.69},
	{Classifier: Logistic, Features: "lda-max-50"}:      {0.83, 0.71, 0.69, 0.69},
	{Classifier: Logistic, Features: "lda-max-100"}:     {0.84, 0.71, 0.69, 0.70},
	{Classifier: CRF, Features: "baseline"}:             {0.85, 0.75, 0.64, 0.67},
	{Classifier: CRF, Features: "boilerplate-lda"}:      {0.86, 0.74, 0.65, 0.68},
	{Classifier: CRF, Features: "lda-bag-50"}:           {0.84, 0.73, 0.62, 0.64},
	{Classifier: CRF, Features: "lda-bag-100"}:          {0.84, 0.72, 0.64, 0.66},
	{Classifier: CRF, Features: "lda-max-50"}:           {0.85, 0.72, 0.64, 0.66},
	{Classifier: CRF, Features: "lda-max-100"}:          {0.85, 0.74, 0.63, 0.66},
}
