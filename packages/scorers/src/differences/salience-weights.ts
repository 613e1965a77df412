// Written by `npm run salience`. Under CC BY-SA 4.0. Trained on SNLI's sentences (Bowman et al. 2015),
// as paraphrase-multilingual-MiniLM-L12-v2 rates them (Reimers and Gurevych 2020, Apache 2.0).
export const SALIENCE = {
  scale: 0.006783,
  weights:
    "vwaSAwfhNeT0FfIxRAMQIPUfQdQ7Hq8kB/kytfcoCPMV2B9VAd/U++A19edxJTHXNhj1Kg/1CvMMBup/7OnV8PohHwpJ4RsDHA7M5xQhNdjWEuIuJR4YHBXV+cHx5tHl/hIlFp8ABTXQ6/bpxOkw5gtWH/oJH+QB7sDr7UPTFbA=",
};

export const GIST = [
  {
    scale: 0.004248,
    weights:
      "5e60RuvxWeLn1xcIBbwYB/nEzAx/zQ/F6Bv51/gJtx1NwxMi5+Dy2gIP8sbMGO3C4ekCAuW6+u8TKEfqCwXa9pzrAefU8voa9fISAN2QDfDfC+QI4OvqE1MbGtrvCRblDQ0RCMLqAer57Qfk09UKANUdDiXkANwjEfcy6/sQDvg=",
  },
  {
    scale: 0.00362,
    weights:
      "xNneUuXMIU8O2/f91dDXbTscYvb5Tdb74v3nKKF/8Q0EJk0oEgTp5fry6TLoFFH1CQcG2/oeDg657Pf6DUsW087c7zKbGf/gCzRNKe73J9m+NxLmFxwVRfb+zd8xEADCEgBFL/1GLf4PD2vNFsUADQ4hEjYD+ub5DOP24P3ev90=",
  },
  {
    scale: 0.002927,
    weights:
      "LCB/8GLh4PZJAiO0r+sNDOYVt5nJ4BjpO8noDfnRMxw/9LRrLPjxD679xBtUO3UPFVLxE/9gQ9TOHx4D2sw2DAPxEeQi7cLcB/HhAhr0MeC2CuweJ/H7C+4pAerhxkHGNPguBSLZ5+xD7h8EJfrSLfnD0P9MGZoU8xwCtvblqxI=",
  },
  {
    scale: 0.002565,
    weights:
      "srPP9qXtKiM+3fwI8VRz+TJQlKeBHfobAyk3ANcOHwdJ/b8FCa13FmH9NfBJsxHIV10K8Bzn2PoWBgPbG0Io/fkb5zWm5DlIMS7OrgzpH9jACR8++PcVARbqtjfHJFPbq2IFIuxO39Ln0Unt2hEf1cjkFw7m/iT32Z4lHUvBY/4=",
  },
  {
    scale: 0.003513,
    weights:
      "SQ9Z6vVoECIMxwp3mQ3RTRjwIx0sAEYDGjDZAuHoHxA7O/2B/xka9DEFOAT3EvbOHw8JOPkbDio4393yMgMk4w4UBP46K9fWAvg25dO83fjYK8AAJ8whG983tP1EsVIv68z2+h2YD9LTFSUX9wEM9RUg8zXOC9X79AxUIC4K/fk=",
  },
  {
    scale: 0.003739,
    weights:
      "+u/96fj23x/hNu/46/36FZ/YMh+oAsQg0foq/BAG7PSBDNL74A0X+SkD9evs9qu3CRgFJDsG/BsDuBnzKZXYEd0e4v3y8fT6MPv5HAETCznaI+QUFuAlrCkfT/7mGOv0NgPqEtAv1AwJLgT5xs0GBQT+JfTj1PjMACAY9BwG7fw=",
  },
  {
    scale: 0.003882,
    weights:
      "KtwO9/ZG18PtCA4DHPYiCwnJ/uX5DQ+vJOr87fH+Gf4u6+wSArYP3/b3CSrJDUgMCAbxyOMWEn/02sH5rfAgFCcBCkLnFzXo9uHuCOm3IRct0iFhBwME1v/z3xnbCdPhJwHh5jXs/ADu2v/38OAW8DTeDxnvKwDWCBUtJuwSJ/w=",
  },
  {
    scale: 0.003279,
    weights:
      "GzuIyPnYDhq1vbH2IiIosB8qEd/6+h0DIhTj2f/S8dzCGSH8+unwA+Qu3TIfPCjqHRzsRyrwOvTQ0wz1wez6VXHxWTEj6Uf38EvdI/ov/PsaJPNS9SwD8EDq8cAXJcoIvyo5DQ/GDN73CBb7BeovzQTw+tyB/gfo5xZfCP3HBj4=",
  },
];
