"""Java that the tests build their cases from."""

import textwrap

GOOD = """\
int totalPrice(List<Item> items) {
    int total = 0;
    for (Item item : items) {
        total += item.price();
    }
    return total;
}
"""

BAD = """\
double calc(Item[] a, boolean m, boolean v, int z) {
    double s = 0; int c = 0, k = 7;
    for (Item i : a) {
        if (i.q > 0 && (i.t == 3 || i.t == 7) && !(m && i.p * i.q > 250)) s += i.p * i.q * (v ? .85 : 1);
        else if (i.t == 9 || z > 4 && i.q % 12 == 0) { s -= i.p / 3.7; c++; k = k << 2 ^ 0x5f; }
        for (int j = 0; j < i.q; j++) {
            if (j % 3 == 0) {
                if (m ? k > 40 : c < 11 && (z & 6) != 2) s += (j * k - c) % 17 > 5 ? i.p * .13 : -i.w[j & 7];
            }
        }
    }
    return c > 2 && s < 900 || v ? s * 1.19 - k : m ? s / c : -s;
}
"""

OTHER_BAD = """\
long mix(byte[] b, int o, int n, long h) {
    while (n > 7) { long t = b[o] & 255L | (b[o + 1] & 255L) << 8 | (b[o + 2] & 255L) << 16; o += 3; n -= 3;
        h = (h ^ t * 0x9e3779b1L) << 13 | (h ^ t) >>> 51; h += h < 0 ? ~t % 89 : t % 97 - (o & n);
        switch ((int) (h & 3)) { case 0: h ^= b[o - 1] << 5; case 1: h -= b[n] * 31 + (h >> 9); break; default: o--; }
    }
    do { h = h * 33 + (n-- > 3 && o < b.length - 2 || h % 5 == 4 ? b[o++] ^ b[n] : 77); } while (n > 0);
    return h ^ h >>> 29 ^ (h & 0xff00ffL) * 6151;
}
"""


def tangled_lines(count, first=0):
    return "".join(
        f"    if (w[{n}] > {n * 7 + 3} && (p{n % 4} == {n + 11} || q < {n * 3}) && !u) "
        f"r += x{n % 3} > {n + 5} ? w[q + {n}] * {n + 13} : -p{n % 4} % {n + 4};\n"
        for n in range(first, first + count)
    )


def horror(lines, name="grind", first=0):
    return f"int {name}(int[] w, int q, boolean u) {{\n    int r = 0;\n{tangled_lines(lines, first)}    return r;\n}}\n"


def with_lines(method, lines):
    """Adds lines before the last statement."""
    head, _, tail = method.rpartition("    return ")
    return f"{head}{lines}    return {tail}"


def java(*members, name="Cart"):
    body = "\n".join(textwrap.indent(member, "    ") for member in members)
    return f"class {name} {{\n{body}}}\n"
