# The simulated class for the learners' reference scripts: 80 students to train on and 20 to predict.
simulated <- jsonlite::fromJSON("test/reference/learners-data.json")
x <- t(simulated$columns)[1:80, ]
new <- t(simulated$columns)[81:100, ]
colnames(x) <- colnames(new) <- paste0("x", 1:8)
mark <- simulated$mark[1:80]
risk <- simulated$risk[1:80]
w <- simulated$weights
# More columns than rows: the first 24 students, with the product of every pair of columns.
widen <- function(m) cbind(m, do.call(cbind, lapply(1:7, function(j) m[, j] * m[, (j + 1):8])))
save_reference <- function(name, values) {
  write(jsonlite::toJSON(values, digits = I(10), auto_unbox = TRUE, na = "null"), sprintf("test/reference/%s.json", name))
}
