# Rscript conclusions.R pubmed.nbib

read_conclusions <- function(download) {
  csv <- tempfile(fileext = ".csv")
  on.exit(unlink(csv))
  status <- system2("untopic", c("annotate", shQuote(download), "--rows", "records", "--raw", "--out", shQuote(csv)))
  if (status != 0) stop("untopic could not read ", download)
  records <- read.csv(csv, colClasses = "character", na.strings = character(), encoding = "UTF-8")
  data.frame(records[c("pmid", "year", "title")], conclusion = records$conclusion_text)
}

conclusions <- read_conclusions(commandArgs(trailingOnly = TRUE)[1])
write.csv(conclusions, stdout(), row.names = FALSE)
