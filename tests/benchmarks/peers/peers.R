# Times glmnet and ranger on the job that peers.bench.js wrote, with the dummies of peers.py.
suppressMessages({
  library(glmnet)
  library(ranger)
})
folder <- commandArgs(trailingOnly = TRUE)[1]
job <- jsonlite::fromJSON(file.path(folder, "job.json"))

read_matrix <- function(name) {
  path <- file.path(folder, name)
  cells <- matrix(readBin(path, "double", file.size(path) / 8), job$rows)
  colnames(cells) <- paste0("x", seq_len(ncol(cells)))
  cells
}

cells <- read_matrix("cells")
train <- cells[, 3] == 0
logs <- cells[train, 1]
poor <- cells[train, 2]
dummies <- read_matrix("dummies")
known <- dummies[train, ]
unknown <- dummies[!train, ]
results <- list()

measure <- function(task, peer, risks_of) {
  if (is.null(job$tasks[[task]])) return(invisible())
  times <- c()
  while (length(times) < job$mostRuns && sum(times) < job$enoughSeconds) {
    times <- c(times, sum(system.time(risks <- risks_of())[1:2]))
  }
  result <- list(task = task, peer = peer, seconds = min(times), risks = as.vector(risks))
  results[[length(results) + 1]] <<- result
}

path_risks <- function(outcome, family) {
  fit <- cv.glmnet(known, outcome, family = family, alpha = 0.5, nfolds = 10)
  predict(fit, unknown, s = "lambda.min")
}

set.seed(1)
# ranger is never the fastest, and takes many minutes on the largest set.
if (nrow(known) < 1e5) measure("forest", "ranger", function() {
  fit <- ranger(
    x = known, y = factor(poor), num.trees = job$trees, min.bucket = 5, probability = TRUE,
    num.threads = 1, oob.error = FALSE, verbose = FALSE
  )
  predict(fit, unknown, num.threads = 1, verbose = FALSE)$predictions[, 2]
})
measure("elastic net", "glmnet", function() -path_risks(logs, "gaussian"))
measure("logistic elastic net", "glmnet", function() path_risks(poor, "binomial"))
cat(jsonlite::toJSON(results, auto_unbox = TRUE, digits = NA))
