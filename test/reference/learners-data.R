# Simulates the small class on which the learners are compared with their references.
# Usage: Rscript test/reference/learners-data.R
set.seed(1)
n <- 100
ability <- rnorm(n)
level <- sample(4, n, replace = TRUE)
x <- round(cbind(
  60 + 12 * ability + rnorm(n, sd = 8), 20 + 4 * ability + rnorm(n, sd = 5), runif(n, 0, 10), rnorm(n, sd = 3),
  rpois(n, exp(ability - 1.5)), level == 1, level == 2, runif(n) < 0.5
), 3)
mark <- round(0.5 * x[, 1] + 4 * pmax(x[, 3] - 5, 0) * (1 + x[, 8]) + 5 * x[, 6] + 20 + rnorm(n, sd = 4), 2)
risk <- as.numeric(mark + rnorm(n, sd = 8) < 54)
weights <- sample(rep(c(0.5, 1, 1.5, 1), 20))
write(jsonlite::toJSON(list(columns = t(x), mark = mark, risk = risk, weights = weights), digits = NA),
      "test/reference/learners-data.json")
