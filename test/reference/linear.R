# Usage: Rscript test/reference/linear.R
source("test/reference/learners-common.R")
plain <- function(model) {
  list(coefficients = unname(coef(model)), deviance = deviance(model), rank = model$rank, covariance = unname(vcov(model)))
}
dependent <- cbind(x, x[, 1] - 2 * x[, 6], 7)
penalised <- list()
for (kind in c("mark", "risk")) for (wide in c(FALSE, TRUE)) for (alpha in c(0, 0.5, 1)) {
  rows <- if (wide) 1:24 else 1:80
  shape <- if (wide) widen else identity
  y <- get(kind)[rows]
  unit <- if (kind == "mark") sqrt(cov.wt(cbind(y), w[rows], method = "ML")$cov[1]) else 1
  fit <- function(...) {
    glmnet::glmnet(shape(x)[rows, ], y, if (kind == "mark") "gaussian" else "binomial", w[rows], alpha = alpha, ...)
  }
  model <- fit(lambda = c(0.2, 0.05) * unit, thresh = 1e-14, maxit = 1e7)
  penalised[[length(penalised) + 1]] <- list(
    kind = kind, wide = wide, alpha = alpha, path = fit()$lambda[1:3] / unit,
    predictions = unname(t(predict(model, shape(new)))))
}
save_reference("linear", list(
  mark = plain(lm(mark ~ dependent, weights = w)),
  risk = plain(suppressWarnings(glm(risk ~ dependent, binomial, weights = w, control = list(epsilon = 1e-11)))),
  penalised = penalised))
