export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logit = (probability: number): number => Math.log(probability / (1 - probability));
