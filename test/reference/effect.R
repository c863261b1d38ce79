# Rscript test/reference/effect.R. It needs estimatr, jsonlite and RDHonest.
library(estimatr)
set.seed(18)
n <- 160
prior <- round(runif(n), 3)
stratum <- rep(0:1, each = n / 2)
drawn <- c(sample(rep(0:1, c(40, 40))), sample(rep(0:1, c(60, 20))))
contacted <- rbinom(n, 1, 0.15 + 0.7 * drawn)
person <- sample(rep(0:(n / 2 - 1), 2))
mark <- round(70 - 25 * prior + 6 * contacted - 4 * stratum + rnorm(n / 2, 0, 5)[person + 1] + rnorm(n, 0, 4 + 6 * prior), 1)
distance <- round(runif(n, -0.4, 0.3), 3)
above <- as.numeric(distance >= 0)
result <- round(60 - 30 * distance - 40 * distance^2 + 5 * above + rnorm(n, 0, 6), 1)

chance <- ave(drawn, stratum)
weight <- ifelse(drawn == 1, 1 - chance, chance)
centred <- prior - weighted.mean(prior, chance * (1 - chance))
of <- function(fit, term) list(value = fit$coefficients[[term]], error = fit$std.error[[term]])

bandwidth <- 0.25
kernel <- pmax(0, 1 - abs(distance) / bandwidth)
honest <- RDHonest::RDHonest(result ~ distance, kern = "triangular", h = bandwidth, M = 12 * sd(result))$coefficients

# Anderson and Rubin's interval: the effects that leave no effect of the draw on the rest.
t_at <- function(effect) lm_lin(I(mark - effect * contacted) ~ drawn, ~prior)$statistic[["drawn"]]
lin <- lm_lin(mark ~ drawn, ~prior)
wald <- lin$coefficients[["drawn"]] / lm_lin(contacted ~ drawn, ~prior)$coefficients[["drawn"]]
ends <- sapply(c(1, -1), function(side) uniroot(function(b) t_at(b) - side * qt(0.975, 120), wald + c(-50, 50), tol = 1e-9)$root)

jsonlite::write_json(list(
  data = data.frame(prior, stratum, drawn, contacted, person, mark, distance, result),
  lin = of(lin, "drawn"),
  strata = of(lm_robust(mark ~ drawn * centred, weights = weight), "drawn"),
  clusters = of(lm_lin(mark ~ drawn, ~prior, clusters = person), "drawn"),
  instrument = list(estimate = wald, lower = ends[1], upper = ends[2], freedom = 120),
  cutoff = list(
    bandwidth = bandwidth, value = honest$estimate, bias = honest$maximum.bias,
    error = lm_robust(result ~ above * distance, weights = kernel, subset = kernel > 0)$std.error[["above"]]
  ),
  critical = data.frame(bias = c(0, 0.5, 1, 3), value = RDHonest::CVb(c(0, 0.5, 1, 3)))
), "test/reference/effect.json", dataframe = "columns", auto_unbox = TRUE, digits = 10)
