import { operatorCode } from "../file/lexer.ts";
import type { Operands } from "../file/operands.ts";
import { loadFont } from "../fonts/load-font.ts";
import { colourOf, colourSpaceOf, UNKNOWN_COLOUR } from "./colours.ts";
import { applyParameters } from "./graphics-state.ts";
import { matrixOf, setMatrix, times } from "./matrix.ts";
import type { Painter } from "./painter.ts";

type Operator = (painter: Painter, operands: Operands) => unknown;
type NumberSetting =
  "lineWidth" | "characterSpacing" | "wordSpacing" | "leading" | "rise" | "textMode";

const GIVEN_MATRIX = matrixOf([]);

const set =
  (setting: NumberSetting): Operator =>
  ({ state }, operands) => {
    state[setting] = operands.number(0);
  };

const setSpace =
  (kind: "fill" | "stroke", space: `${typeof kind}Space`): Operator =>
  ({ state, resources }, operands) => {
    state[space] = colourSpaceOf(operands.value(0), resources);
    state[kind] = state[space] === "direct" ? 0 : UNKNOWN_COLOUR;
  };

const fillDirectly: Operator = ({ state }, parts) => {
  state.fillSpace = "direct";
  state.fill = colourOf(parts, "direct");
};

const strokeDirectly: Operator = ({ state }, parts) => {
  state.strokeSpace = "direct";
  state.stroke = colourOf(parts, "direct");
};

const fillInSpace: Operator = ({ state }, parts) => {
  state.fill = colourOf(parts, state.fillSpace);
};

const strokeInSpace: Operator = ({ state }, parts) => {
  state.stroke = colourOf(parts, state.strokeSpace);
};

const curve: Operator = ({ path, state }, points) => {
  for (let at = 0; at < points.length; at += 2) {
    path.lineTo(state.matrix, points.number(at), points.number(at + 1), true);
  }
};

const paint =
  ({ fills = false, strokes = false, closes = false }): Operator =>
  (painter) => {
    if (closes) painter.path.close();
    painter.paintPath(fills, strokes);
  };

const clip: Operator = ({ path }) => {
  path.clips = true;
};

const showOnNextLine: Operator = (painter, operands) => {
  painter.cursor.moveLine(0, -painter.state.leading);
  painter.show(operands.values, operands.length);
};

/** The operators of a content stream that change what is painted where (ISO 32000-2, annex A). */
export const OPERATORS: ReadonlyMap<number, Operator> = new Map(
  Object.entries<Operator>({
    q: ({ saved, state }) => saved.push({ ...state }),
    Q: (painter) => {
      painter.state = painter.saved.pop() ?? painter.state;
    },
    cm: ({ state }, operands) => {
      state.matrix = times(setMatrix(GIVEN_MATRIX, operands), state.matrix);
    },
    gs: (painter, operands) => {
      const parameters = painter.resource("ExtGState", operands.value(0));
      if (parameters) applyParameters(painter.state, parameters);
    },
    w: set("lineWidth"),

    cs: setSpace("fill", "fillSpace"),
    CS: setSpace("stroke", "strokeSpace"),
    g: fillDirectly,
    rg: fillDirectly,
    k: fillDirectly,
    G: strokeDirectly,
    RG: strokeDirectly,
    K: strokeDirectly,
    sc: fillInSpace,
    scn: fillInSpace,
    SC: strokeInSpace,
    SCN: strokeInSpace,

    m: ({ path, state }, point) => path.moveTo(state.matrix, point.number(0), point.number(1)),
    l: ({ path, state }, point) => path.lineTo(state.matrix, point.number(0), point.number(1)),
    re: ({ path, state }, box) =>
      path.rectangle(state.matrix, box.number(0), box.number(1), box.number(2), box.number(3)),
    h: ({ path }) => path.close(),
    c: curve,
    v: curve,
    y: curve,
    W: clip,
    "W*": clip,
    n: paint({}),
    f: paint({ fills: true }),
    F: paint({ fills: true }),
    "f*": paint({ fills: true }),
    S: paint({ strokes: true }),
    s: paint({ strokes: true, closes: true }),
    B: paint({ fills: true, strokes: true }),
    "B*": paint({ fills: true, strokes: true }),
    b: paint({ fills: true, strokes: true, closes: true }),
    "b*": paint({ fills: true, strokes: true, closes: true }),
    sh: (painter) => painter.paintShading(),
    Do: (painter, operands) => {
      const name = operands.value(0);
      const object = painter.resource("XObject", name);
      if (object) painter.paintObject(object);
      else if (painter.resources?.dictionary("XObject")?.entries.get(String(name))) {
        throw new Error("A part of the page is missing from the file.");
      }
    },

    BT: ({ cursor }, operands) => {
      operands.length = 0;
      cursor.startLine(operands);
    },
    Tm: ({ cursor }, operands) => cursor.startLine(operands),
    Td: ({ cursor }, step) => cursor.moveLine(step.number(0), step.number(1)),
    TD: ({ cursor, state }, step) => {
      state.leading = -step.number(1);
      cursor.moveLine(step.number(0), step.number(1));
    },
    "T*": ({ cursor, state }) => cursor.moveLine(0, -state.leading),
    Tf: (painter, operands) => {
      const font = painter.resource("Font", operands.value(0));
      painter.state.font = font && loadFont(font);
      painter.state.fontSize = operands.number(1);
    },
    Tz: ({ state }, percent) => {
      state.horizontalScale = percent.number(0) / 100;
    },
    Tc: set("characterSpacing"),
    Tw: set("wordSpacing"),
    TL: set("leading"),
    Ts: set("rise"),
    Tr: set("textMode"),
    Tj: (painter, { values, length }) => painter.show(values, length),
    TJ: (painter, operands) => {
      const pieces = operands.value(0);
      if (Array.isArray(pieces)) painter.show(pieces, pieces.length);
    },
    "'": showOnNextLine,
    '"': (painter, operands) => {
      painter.state.wordSpacing = operands.number(0);
      painter.state.characterSpacing = operands.number(1);
      showOnNextLine(painter, operands);
    },

    BMC: (painter, operands) => painter.beginMark(operands.value(0), undefined),
    BDC: (painter, operands) => painter.beginMark(operands.value(0), operands.value(1)),
    EMC: (painter) => painter.endMark(),
  }).map(([word, operator]) => [operatorCode(word), operator]),
);
