# Usage: Rscript test/reference/learners.R. kknn may need an R of its own: what is not installed is kept.
source("test/reference/learners-common.R")
file <- "test/reference/learners.json"
found <- if (file.exists(file)) jsonlite::fromJSON(file) else list()
has <- function(package) requireNamespace(package, quietly = TRUE)
if (has("pls")) {
  components <- function(x, y, new) {
    model <- pls::pcr(y ~ x)
    share <- pls::explvar(model)
    unname(drop(predict(model, new, ncomp = min(which(share < 1 | cumsum(share) > 90)))))
  }
  found$pcr <- components(x, mark, new)
  found$pcrWide <- components(unname(widen(x))[1:24, ], mark[1:24], unname(widen(new)))
  found$svm <- drop(kernlab::predict(kernlab::ksvm(x, mark, C = 5, kpar = list(sigma = 0.1), tol = 1e-6), new))
  found$mars <- drop(predict(earth::earth(x, mark, nprune = 5, minspan = 1, endspan = 1, fast.k = 0), new))
  set.seed(1)
  found$bart <- dbarts::bart(x, mark, new, ntree = 100, nskip = 1000, ndpost = 20000, verbose = FALSE)$yhat.test.mean
  z <- scale(x)
  net <- nnet::nnet(z, drop(scale(mark)), size = 1, decay = 0.75, linout = TRUE, maxit = 5000, reltol = 1e-14, trace = FALSE)
  found$neural <- drop(predict(net, scale(new, attr(z, "scaled:center"), attr(z, "scaled:scale")))) * sd(mark) + mean(mark)
}
if (has("kknn")) {
  library(kknn)
  found$knn <- predict(train.kknn(y ~ ., data.frame(y = mark, x), kmax = 15, distance = 1), data.frame(new))
}
save_reference("learners", found)
