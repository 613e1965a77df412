// Written by `npm run salience`. Under CC BY-SA 4.0. Trained on SNLI's sentences (Bowman et al. 2015),
// as paraphrase-multilingual-MiniLM-L12-v2 rates them (Reimers and Gurevych 2020, Apache 2.0).
export const SALIENCE = {
  space: "clsts-e7a3f958333c",
  scale: 0.01297,
  weights:
    "5xHF1CfyCtgLD+4YKzjvIdImU+RYNagEAd41qwVGAwQV5hhMAPbBDeor9hFgKju2IADeKPrh8AwpB+R/5AO96+goFQJI2AguCgDq7PYLPfv2E9oGKyYAFyTSEqQE5dPk7hQ+IaMGDDm66P7v0etM8gRKN/okH/EH9svu8CHgIrY=",
};
