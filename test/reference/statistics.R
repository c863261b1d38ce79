# Tests, stepwise selection, network scores and mixtures. Usage: Rscript test/reference/statistics.R
source("test/reference/learners-common.R")
suppressMessages({library(bnlearn); library(mclust)})
all <- t(simulated$columns)
y <- simulated$mark
event <- simulated$risk
level <- factor(all[, 6] + 2 * all[, 7])
rare <- as.numeric(all[, 5] >= 2)
tests <- list(
  chiSquare = chisq.test(table(level, event), correct = FALSE)$p.value, fisher = fisher.test(table(rare, event))$p.value,
  welch = t.test(all[, 2] ~ event)$p.value, welchOfMarks = t.test(y ~ all[, 8])$p.value,
  anova = anova(lm(y ~ level))[1, 5], correlation = cor.test(all[, 2], y)$p.value)

frame <- data.frame(v0 = all[, 1], v1 = all[, 2], v2 = all[, 3], v3 = all[, 4], v4 = all[, 5], v5 = level, v6 = all[, 8])
steps <- list()
for (kind in c("mark", "risk")) for (direction in c("forward", "backward", "stepwise")) for (criterion in c("aic", "bic")) {
  frame$y <- simulated[[kind]]
  fit <- function(formula) if (kind == "mark") lm(formula, frame) else glm(formula, binomial, frame)
  full <- y ~ v0 + v1 + v2 + v3 + v4 + v5 + v6
  model <- step(fit(if (direction == "backward") full else y ~ 1), full, trace = 0,
                direction = sub("stepwise", "both", direction), k = if (criterion == "aic") 2 else log(100))
  steps[[length(steps) + 1]] <- list(kind = kind, direction = direction, criterion = criterion,
    kept = I(sort(as.integer(sub("v", "", labels(terms(model)))))), deviance = deviance(model))
}

discrete <- data.frame(a = level, b = factor(all[, 8]), c = factor(as.numeric(all[, 3] > 5)), d = factor(event))
dag <- model2network("[a][b|a][c][d|a:b:c]")
set.seed(1)
group <- rep(1:2, c(45, 35))
points <- round(matrix(rnorm(240), 80) %*% matrix(c(1, .5, 0, 0, 1, .3, 0, 0, 2), 3) * c(1, 1.6)[group] + 2.5 * group, 3)
families <- c("EII", "VII", "EEI", "VEI", "EVI", "VVI", "EEE", "EEV", "VEV", "VVV")
mixtures <- lapply(setNames(families, families), function(family) {
  model <- me(points, family, unmap(group))
  list(logLikelihood = model$loglik, bic = bic(family, model$loglik, 80, 3, 2))
})
save_reference("statistics", list(
  tests = tests, adjusted = unname(p.adjust(unlist(tests), "BH")), steps = steps,
  components = summary(prcomp(all, scale. = TRUE))$sdev^2 / 8,
  scores = list(k2 = score(dag, discrete, "k2"), bdeu = score(dag, discrete, "bde", iss = 1), bic = score(dag, discrete, "bic")),
  dependence = unname(ci.test("c", "d", c("a", "b"), discrete, "mi")$statistic),
  points = t(points), mixtures = mixtures))
