import { asNumber, type Value } from "../file/objects.ts";
import { loadFont } from "../fonts/load-font.ts";
import { colourOf, colourSpaceOf, UNKNOWN_COLOUR } from "./colours.ts";
import { applyParameters } from "./graphics-state.ts";
import { matrixOf, times } from "./matrix.ts";
import type { Painter } from "./painter.ts";

type Operator = (painter: Painter, operands: Value[]) => unknown;
type NumberSetting =
  "lineWidth" | "characterSpacing" | "wordSpacing" | "leading" | "rise" | "textMode";

const numbers = (operands: Value[]): number[] => operands.map(asNumber);

const set =
  (setting: NumberSetting): Operator =>
  ({ state }, [value]) => {
    state[setting] = asNumber(value);
  };

const setSpace =
  (kind: "fill" | "stroke"): Operator =>
  ({ state, resources }, [name]) => {
    state[`${kind}Space`] = colourSpaceOf(name, resources);
    state[kind] = state[`${kind}Space`] === "direct" ? 0 : UNKNOWN_COLOUR;
  };

const fillDirectly: Operator = ({ state }, parts) => {
  state.fillSpace = "direct";
  state.fill = colourOf(numbers(parts));
};

const strokeDirectly: Operator = ({ state }, parts) => {
  state.strokeSpace = "direct";
  state.stroke = colourOf(numbers(parts));
};

const fillInSpace: Operator = ({ state }, parts) => {
  state.fill = colourOf(numbers(parts), state.fillSpace);
};

const strokeInSpace: Operator = ({ state }, parts) => {
  state.stroke = colourOf(numbers(parts), state.strokeSpace);
};

const curve: Operator = ({ path, state }, points) => {
  for (let at = 0; at < points.length; at += 2) {
    path.lineTo(state.matrix, asNumber(points[at]), asNumber(points[at + 1]), true);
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
  painter.show(operands.slice(-1));
};

/** The operators of a content stream that change what is painted where (ISO 32000-2, annex A). */
export const OPERATORS: ReadonlyMap<string, Operator> = new Map(
  Object.entries<Operator>({
    q: ({ saved, state }) => saved.push({ ...state }),
    Q: (painter) => {
      painter.state = painter.saved.pop() ?? painter.state;
    },
    cm: ({ state }, operands) => {
      state.matrix = times(matrixOf(numbers(operands)), state.matrix);
    },
    gs: (painter, [name]) => {
      const parameters = painter.resource("ExtGState", name);
      if (parameters) applyParameters(painter.state, parameters);
    },
    w: set("lineWidth"),

    cs: setSpace("fill"),
    CS: setSpace("stroke"),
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

    m: ({ path, state }, [x, y]) => path.moveTo(state.matrix, asNumber(x), asNumber(y)),
    l: ({ path, state }, [x, y]) => path.lineTo(state.matrix, asNumber(x), asNumber(y)),
    re: ({ path, state }, operands) => path.rectangle(state.matrix, numbers(operands)),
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
    Do: (painter, [name]) => {
      const object = painter.resource("XObject", name);
      if (object) painter.paintObject(object);
      else if (painter.resources?.dictionary("XObject")?.entries.get(String(name))) {
        throw new Error("A part of the page is missing from the file.");
      }
    },

    BT: ({ cursor }) => cursor.startLine(matrixOf([])),
    Tm: ({ cursor }, operands) => cursor.startLine(matrixOf(numbers(operands))),
    Td: ({ cursor }, operands) => cursor.moveLine(asNumber(operands[0]), asNumber(operands[1])),
    TD: ({ cursor, state }, [x, y]) => {
      state.leading = -asNumber(y);
      cursor.moveLine(asNumber(x), asNumber(y));
    },
    "T*": ({ cursor, state }) => cursor.moveLine(0, -state.leading),
    Tf: (painter, [name, size]) => {
      const font = painter.resource("Font", name);
      painter.state.font = font && loadFont(font);
      painter.state.fontSize = asNumber(size);
    },
    Tz: ({ state }, [percent]) => {
      state.horizontalScale = asNumber(percent) / 100;
    },
    Tc: set("characterSpacing"),
    Tw: set("wordSpacing"),
    TL: set("leading"),
    Ts: set("rise"),
    Tr: set("textMode"),
    Tj: (painter, operands) => painter.show(operands),
    TJ: (painter, [pieces]) => Array.isArray(pieces) && painter.show(pieces),
    "'": showOnNextLine,
    '"': (painter, operands) => {
      [painter.state.wordSpacing = 0, painter.state.characterSpacing = 0] = numbers(operands);
      showOnNextLine(painter, operands);
    },

    BMC: (painter, [tag]) => painter.beginMark(tag, undefined),
    BDC: (painter, [tag, properties]) => painter.beginMark(tag, properties),
    EMC: (painter) => painter.endMark(),
  }),
);
