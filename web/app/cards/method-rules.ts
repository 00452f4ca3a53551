const tex = String.raw;

const DESCENT = tex`\Delta w = -\mathrm{lr} \cdot g`;
const MOMENTUM = tex`\Delta w \leftarrow \mathrm{mc} \cdot \Delta w - (1 - \mathrm{mc}) \cdot \mathrm{lr} \cdot g`;
const ADAPT = tex`\mathrm{lr} \leftarrow \mathrm{lr} \cdot \begin{cases} \text{lr\_inc} & {E\prime} < E \\ \text{lr\_dec} & {E\prime} > \text{max\_perf\_inc} \cdot E \end{cases}`;
const CONJUGATE = tex`d \leftarrow -g + \beta d`;

/** Each training method's update, in TeX, an equation an entry. */
export const methodRules: Record<string, string[]> = {
  traingd: [DESCENT],
  traingdm: [MOMENTUM],
  traingda: [DESCENT, ADAPT],
  traingdx: [MOMENTUM, ADAPT],
  trainrp: [
    tex`\Delta w_i = -\operatorname{sign}(g_i) \cdot s_i`,
    tex`s_i \leftarrow s_i \cdot \begin{cases} \text{delt\_inc} & g_i\, g_i^{-} > 0 \\ \text{delt\_dec} & g_i\, g_i^{-} < 0 \end{cases}`,
  ],
  traincgf: [CONJUGATE, tex`\beta = \dfrac{\|g\|^2}{\|g^{-}\|^2}`],
  traincgp: [CONJUGATE, tex`\beta = \dfrac{y^\top g}{\|g^{-}\|^2}`],
  traincgb: [
    tex`d \leftarrow -g + \dfrac{g^\top y}{d^\top y}\, d + \dfrac{g^\top y_t}{d_t^\top y_t}\, d_t`,
  ],
  trainscg: [tex`\Delta w = \dfrac{-d^\top g}{d^\top H d + \lambda \|d\|^2}\, d`, CONJUGATE],
  trainbfg: [
    tex`d = -H^{-1} g`,
    tex`H \leftarrow H + \dfrac{y y^\top}{y^\top s} - \dfrac{H s s^\top H}{s^\top H s}`,
  ],
  trainoss: [
    tex`d = -g + A s + B y`,
    tex`B = \dfrac{s^\top g}{s^\top y}`,
    tex`A = \dfrac{y^\top g}{s^\top y} - \left(1 + \dfrac{y^\top y}{s^\top y}\right) B`,
  ],
  trainlm: [tex`(J^\top J + \mu I)\, \Delta w = -J^\top e`],
  trainbr: [
    tex`\min\; \beta\, e^\top e + \alpha\, w^\top w`,
    tex`(\beta J^\top J + (\alpha + \mu) I)\, \Delta w = -(\beta J^\top e + \alpha w)`,
  ],
  adam: [
    tex`m \leftarrow \beta_1 m + (1 - \beta_1)\, g`,
    tex`v \leftarrow \beta_2 v + (1 - \beta_2)\, g^2`,
    tex`\Delta w = -\mathrm{lr} \cdot \dfrac{m / (1 - \beta_1^t)}{\sqrt{v / (1 - \beta_2^t)} + \varepsilon}`,
  ],
};
