// Written by `npm run salience`. Under CC BY-SA 4.0. Trained on SNLI (Bowman et al. 2015), its edits
// (Kaushik et al. 2020; Glockner et al. 2018), SugarCrepe (Hsieh et al. 2023), MASSIVE (FitzGerald et
// al. 2022), and ratings by paraphrase-multilingual-MiniLM-L12-v2 (Reimers and Gurevych 2020).
export const SALIENCE = {
  scale: 0.005092,
  weights:
    "uAiGLPufRw3/HBE0V9z7UwgkVr86CL8WD+slsscj+iAnA2JJHt/T9vMuDNZwMjfSHhbyKBD0DfA3+gJ/8tHS2O8NNDxS2DQF8xPJ+Csfavi8++QdGz01OSfZ8JMP2czi7gBBEKwJ9V7fBffZvekq8Al3GfThNgUM6qTr1TzWDK8=",
};

export const GIST = [
  {
    scale: 0.00363,
    weights:
      "9erOQpgVVv3i5eIfQu7sGiTovy4f9/W/DCTs2f7jCvpU5vroRQjv7RcT3Ry54Aq16wrp5gfY1u9e/B0g7PIS4uG3BvqB3kkANupM6afnJqH5+Pg/A870CxUq9eX+AxLW9iMsGb4A3ejfCBgMmNkO/PL29ykI+C8pFQ4fILbo5OU=",
  },
  {
    scale: 0.002631,
    weights:
      "+v7t/wmq+tUzFNzI3vYBJuJkIJCFXIH1t/kcNQnc52KXGqT++aHh+A0Z0BVpKeahB2P46u4t3727gwDJJMwM4P37BRTG5vwLS2QDy29pG8nG0rlP9xFGD1UdG0UyBdvK/8lNJQz/LhhD+AGy5tHcCBLi+QPv+d3L8svZGwS/EAo=",
  },
  {
    scale: 0.005331,
    weights:
      "FBPuLx3Z+LL/VBvqCQFI2eve0Lgl2QD37NId9QztAx0Lge9EE7YPCQMQ8APwQef8IxfpJykCC+wQEvD4Atzv5dEV+9cx8fQJ9iP/8kLyOwzS/u8S9vsY7QD/NgPkFR3u//4KEefz8BkiFNzr6hnCFAID9S4MAbcgBBr+yNwVIzY=",
  },
  {
    scale: 0.003824,
    weights:
      "+Trz2g5bLO0O6OPDzXdF6DKnjw/jED3nDTwvoDGc1oEXEOzhz78NCs4S8gHI9tjRPIj8Ag/ny8FC+8LkIvndF+cqE/b5WiXS+Y7HudDhyUbL9fToBi4ZKgpRrh34Mff/EqvNN+H7BzrZUCYuuP4hK++fLtj18v/C9K/qH9zxS+M=",
  },
  {
    scale: 0.003731,
    weights:
      "KCsWw+9WA/Tl+BMapCf5A/PPGB4K5CreywolK8IJRvMErODJDjPx8wX17UieM/LzFwcAf//bIgAH0whTDK8o+UkbIx0Z4P/jQRXcOiW8I9mZOqk++coFQCBGEgQd4dkEESvg+RnRqPYs1M4BDR0hLvUH3bnOQQA02xceAhb7/fE=",
  },
  {
    scale: 0.003609,
    weights:
      "OV4fyCQ6zZ/pQAjl8sPp3t/QA/sR9gPP9tXzzgS9Bs89yyFX7Rv9Dv4CICHcHwzEBJPxGhf96BMg29r05wILfyvg/Q9C5+n6cdvz+s+01jsK5Pxq7iAw2Dj07Sjk8eEhYPMPzinf+rJC//QI+CMtJRPH7wL77xT68Bck9OHtzPY=",
  },
  {
    scale: 0.003058,
    weights:
      "7BZGri3c4S/ZyvYk2f3x+zwyFCHM6BkPfSzeB/XcEwIFUgxPLdQSLBdFOCRlFtHcutfgHP8X6MbcGefgDErR+FLbHysaywIeaBqdUiv24/j4BhTp9MlHQscW0vVT++pDzWYsJxPkQa4HPinufwlCIrM01w0dMeE6+SFQvPbivAY=",
  },
  {
    scale: 0.004151,
    weights:
      "wUGB6/3JD8TTABa2HRdSmygX0BPaIdT+IeEnpBKG2eK0/wYp0vP2BcMCzBIz4/vpOAgNPQ665pniCB/yxf/LCh8K4PMe9Q418tPHAh85/M7u4kILizzbGSbX9jazBLK990nsDr0dHArgE9Hi9vRS9u/qQdvwRDsUCrIGC0PRF/k=",
  },
];

export const CONTRAST = [
  {
    scale: 0.01128,
    weights:
      "07DrvlxMgcHCyR7JyTY48M0jDQxD8b8o/xAwLP9xI876/MoY7RANzA4g6xcD8QqsYfmdy+79/+cfLsrvuxzQH+XC0vvlLaFY5CYLvREXKUjE+ygbCPjoNOkb6j3oSNMMATs0COYpEO4hAQcfKfHa///sM8Y5EwgiIRLW+DfHOMk=",
  },
  {
    scale: 0.008569,
    weights:
      "zUP+yhI4FP3x9e8B77o760AkxxF73lWoY/w7Eu7c5CXl8en4ufbSFBv8JjzU3usFzIHe1yMiNxFceST+aiLV9eHgr8TcE/+xzQXyKhZyBMEO2h4JGBENDB7+/RoQ/fQk3ygf0+AQESTUWq/60UL/WN3hENUiaQv4QfkGDRBCNyo=",
  },
  {
    scale: 0.009756,
    weights:
      "GF/TEOYB8OMA3u7+Eb7/DA3v3gDsJdDpBSskB/wP7kauTRcgEvciRDP+vBd3BtIR5/VG4hv2C+wSmX/e79pA1zfq5bL2R80v7AjVAyjc26rfEjKdFP/vTetASxfh9i0VCMFQJSfk7yjyd/byubjfyNgmyxEM0QbWEeri/L4YUt4=",
  },
  {
    scale: 0.007207,
    weights:
      "/L/3+gzp5r3hvREGDhIAhvTJEOGja6/nD8v39N4oEOey4+TlSh0GL+MU268tJif56C0t7WnX4DhNvrIeO6BCJec0FSQI+gSk0Q/nyv8UBDvzf+zSFugyo79xD+ItPuQfOdog01ZN930OVL/6qwCo1whWaQ4xm7rOd/7UHfoeQxA=",
  },
  {
    scale: 0.00852,
    weights:
      "O/+3QssDBjP3EO78PAPPITXkVfvm3Q0ivMr3fxJG+UYhORXc5iQ2sOP6AexD3byBqdL325kBNODu9xjv+10DoLAPCe4HGAvPIMxJ79/sKOAk5vDH+gynNwW8A6MYDev0Iw38FfDh2+ueRO7i3d9mJdhA4z4tSUTsBb/VE8XfJcU=",
  },
  {
    scale: 0.009673,
    weights:
      "5+cD7P3h+NjC9fEfGe8M5wbwLf8Kx/vRAgfb/xPr+w259ikUFD7qHiII8B5CzRM6CxH45C/cTX9f3OIQ5/gYaBwBCh3yGyn3hAkB8QREG9AguyP1Afvr4vgV6e0OC0su5TS/t9DqNwAdE/DBmjC599UXKDLb8x/w/eAWKt/rDBE=",
  },
  {
    scale: 0.009426,
    weights:
      "6QkvACf78MkSAygHnvHf60Eh6iAiOBAG2bgqIt9RG+wyFfsx+hYPB8wAyz/qDRZUGZgJ8hrxJTc3RaZTMAry9s0J6lrRBBEKnt0V5Cn1GAoLGjLrE9XwgQkjENYr99wJF7fhvfhR2DEM5eATFBTTP+kSBxMJ9UbnwUg5zu5fIh0=",
  },
  {
    scale: 0.01001,
    weights:
      "GB0CG/bL4O/+D9oPBCkkARgv/eEQ/BneHMMT8xYjBQYrCCMqHDnv3fvy6hspO/vsODdACuDr0QP4uyoJGf6O1uYJOtrY2N3Nv+zfgeDd7+MHObXz6CXzRPBFXPoP0fYQ/MzT0iXQ/+7FHjUJydXeAa/Y8Rj0LislENoIEuur0/o=",
  },
  {
    scale: 0.009283,
    weights:
      "7WQf5SX7+gMyLPDy2Qkj5cUpA0sa3TvaMwz7Ih3U1yNtDA0g3ML6wes+HePjIPI9FQ1/NDEcs79SDVstRNDz8cQf9AP+Kd+0ys/SQf7h/vbK6Yob8y1BO81ZPvgVObkW8Re4v//KDRfvtcPvz0AJtSD26zv+KPL9IcjW/BEO1Ag=",
  },
  {
    scale: 0.009798,
    weights:
      "KUkNOvXW8hfuFQAbPRXwJELQW/y7sfrZ8R3MOATtJOIpHBTcBgcR4DHqElueG/G/CWtNH+wZPSMR4AQZyR450vvm9fwP9ObKTLkOgesQ/0wV6bciM+gCL8Su/6ZemzICBb+a+wexX9b4FRsHpewnTMH367kB3R/c6QUv9LYZyjM=",
  },
  {
    scale: 0.008592,
    weights:
      "zfccC+oQF8/h2vTw7vT0Cc35DA4W+kjK6P63wSkd4/NDA0H90v4pA3/XAfYR8ADCUjU9Rz1EAQPpFf8I9tjvG3HDqf4ftS5sBzsNzezq0SYt3OxpNNooF1Xr6EQe6eoUGTzVON4XNgIREvM6IvFA0tb/I7ImDxUO5Ev/2mNIRbs=",
  },
  {
    scale: 0.008992,
    weights:
      "8EbiBBkELeH4yx21pd359+JbIidB1+0VAjvomwbRs8W+Fiz58N8LCBDh0vst6c7Z/RU2/P3fGgbIC+fdQcbOKVaxAzTz/BDevBQpD+3f6w07GYEQTUe9RFYExvX95MvrF1o2EzmLjg8W0N8ZFNqyoxm9a+I+7g+hI8y07yWT594=",
  },
  {
    scale: 0.01023,
    weights:
      "9DPJFzHYCu8ZB9nhJvXkEBIdCjv7Ch3zCCT4ChQY6ffkJQ0vDtH65iQk4TjMzxgcJsQP6yrk90D42X9f7f/mCi84D/cPKvjQXiq0aBBM+uwsXtYBQfb1zOoG3mLTEtjiMxwp0M4OKLMknjKMs7IGFemD6/atP9AWNfReytTXOz0=",
  },
  {
    scale: 0.01139,
    weights:
      "3PQO/RQK8tTkNB0V8xngG+nY6Uv4KSQKDQjyAe8O9SQj9008HdERE3/ltTg/RrTYBwv74+nv0NgNCCoDKQbA7BDl/OcoI7ZN/vG1Cu/n/ubpz9kUvMn3EBvxE/UCP/YvFxPs7AYV7OXOXd352hnc4bsP3RPiRRwQGyfkuT8bKfs=",
  },
  {
    scale: 0.009485,
    weights:
      "Bgr6Ju8G7thS7t9CISL27/TYFzEHBN7XvuLKDiAPM/MXGhtL2OH+AhH19+n5+CIvFCUVz/8Y9hLtA/W9pWoICRoGPxo1K0JIKAd/OeL+LuI7hwAR/kAPu9fJ5vr28hTsIRKo1J8zz/UwshHWLeTgui1DEDOxCkv348oi8sYTAcQ=",
  },
  {
    scale: 0.007015,
    weights:
      "BCztOLnT5R7/2+T/VQoJ5dECN+/eBvzRz8P/A09lH0gmD/cKsM9wufbwI68oJEvR80x/+U4+7tpB3Q/zxgI/mMQfLfEW5/v46F0NAjj40LjV/8IW+StpMv1CPRr/6azA87qHK7EfWOISLLMj+OFY6MpuAyHW2tII090B8OhaJJo=",
  },
];
