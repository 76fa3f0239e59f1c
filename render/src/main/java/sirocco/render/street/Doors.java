package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.BOTH;
import static sirocco.render.street.ShapeCurves.PI;

import sirocco.core.mesh.Material;

/** Doors and arches. The pen stands on the wall's face, at the middle of the threshold. */
record Doors(Pen pen, BuildingStyle style, Opening hole) {
    void closed() {
        Pen back = Windows.back(pen, hole);
        Pen wood = style.painted(back)
                .worn((x, y, z) -> 0.04f + 0.12f * style.age() + 0.25f * ShapeCurves.ramp(0.8f, 0, y));
        wood.face(Windows.outline(pen, hole));
        wood.near(own -> leaves(own, hole.width(), hole.spring()));
        surround();
        pen.near(own -> {
            float half = hole.width() / 2 + 0.15f;
            own.paint(Material.CONCRETE, Palette.WARM)
                    .worn(0.3f)
                    .block(-half, -0.2f, -0.1f, half, 0.005f, 0.28f, 0.03f);
            if (own.chance(0.35f)) {
                Ironwork.wallLantern(own.at(half + 0.32f, 2.3f, 0));
            }
            own.fine(close -> number(close.at(-half - 0.3f, 1.85f, 0)));
        });
    }

    /** Its two leaves are folded back against the inside of the wall. */
    void open(String room) {
        surround();
        float leaf = hole.width() / 2;
        for (int side : BOTH) {
            style.painted(pen).near(own -> {
                Pen hinged =
                        own.at(side * leaf * 1.5f, 0.02f, -hole.depth() - 0.06f).turnY(PI);
                hinged.block(-leaf / 2, 0, -0.04f, leaf / 2, hole.height() - 0.04f, 0, 0.008f);
                hinged.fine(close -> panels(close, leaf, hole.height() - 0.04f));
            });
        }
        pen.near(own -> {
            Ironwork.wallLantern(own.at(-leaf - 0.45f, 2.35f, 0));
            Signs.Trade.of(room)
                    .ifPresent(trade -> Signs.board(own.at(0, hole.height() + 0.3f, 0.02f), trade, 1.9f, 0.5f));
        });
    }

    void arch() {
        pen.near(own -> {
            Pen stone = own.paint(Material.PLASTER, Palette.SANDSTONE).dirty(0.3f);
            voussoirs(stone, hole, 0.28f);
            jambs(stone, hole, 0.24f);
        });
    }

    /** The wedges of an arch, each standing a little proud of the wall. */
    static void voussoirs(Pen stone, Opening arch, float thickness) {
        float inner = arch.width() / 2 - 0.025f;
        int count = Math.round(PI * inner / (thickness * stone.grade().choose(1.05f, 2, 3))) | 1;
        float half = PI / count / 2 * 0.985f;
        for (int i = 0; i < count; i++) {
            float outer = inner + thickness * (i == count / 2 ? 1.25f : stone.range(0.96f, 1.04f));
            float near = inner * ShapeCurves.sin(half);
            float far = outer * ShapeCurves.sin(half);
            stone.varied(0.25f)
                    .at(0, arch.spring(), -0.03f + stone.range(0, 0.012f))
                    .turnZ(PI * ((i + 0.5f) / count - 0.5f))
                    .extrude(0.14f, thickness > 0.25f ? 0.012f : 0, -near, inner, near, inner, far, outer, -far, outer);
        }
    }

    /** Stones up both sides of an opening, long and short by turns. */
    static void jambs(Pen stone, Opening opening, float width) {
        int courses = Math.max(1, Math.round(opening.spring() / stone.grade().choose(0.45f, 2, 3)));
        float course = opening.spring() / courses;
        float inner = opening.width() / 2 - 0.025f;
        for (int side : BOTH) {
            for (int i = 0; i < courses; i++) {
                float outer = inner + width * (i % 2 == 0 ? 1.25f : 0.9f);
                stone.varied(0.25f)
                        .dirty((x, y, z) -> 0.7f - 0.4f * y)
                        .block(
                                side * inner,
                                i * course,
                                -0.1f,
                                side * outer,
                                (i + 1) * course,
                                stone.range(0.035f, 0.05f),
                                0.014f);
            }
        }
    }

    /** The rails, studs and handles of a double door whose boards are already there. */
    static void leaves(Pen wood, float width, float height) {
        wood.clean().paint(Material.PLAIN, Palette.SOOT).panel(-0.007f, 0, 0.007f, height, 0.006f);
        wood.block(-width / 2, height - 0.04f, 0, width / 2, height + 0.05f, 0.06f, 0.01f);
        boolean studded = wood.chance(0.5f);
        for (int side : BOTH) {
            Pen leaf = wood.at(side * width / 4, 0, 0);
            if (studded) {
                leaf.fine(own -> studs(own, width / 2, height));
            } else {
                leaf.fine(own -> panels(own, width / 2 - 0.015f, height));
            }
            Ironwork.iron(wood)
                    .fine(own -> own.at(side * 0.12f, 1.1f, 0.045f)
                            .tube(
                                    8,
                                    0.008f,
                                    along -> ShapeCurves.point(
                                            0.05f * ShapeCurves.sin(along * ShapeCurves.TURN),
                                            0.05f * ShapeCurves.cos(along * ShapeCurves.TURN),
                                            0)));
        }
    }

    private static void panels(Pen wood, float width, float height) {
        Windows.frame(wood.scale(1, 1, 0.5f), width, height, 0.085f);
        float[] rails = {0.14f, height * 0.36f, height * 0.48f, height - 0.14f};
        for (int i = 0; i < rails.length - 1; i++) {
            wood.varied(0.2f)
                    .block(
                            0.13f - width / 2,
                            rails[i] + 0.025f,
                            -0.01f,
                            width / 2 - 0.13f,
                            rails[i + 1] - 0.025f,
                            0.022f,
                            0);
        }
    }

    private static void studs(Pen wood, float width, float height) {
        for (float y = 0.25f; y < height; y += (height - 0.45f) / 3) {
            wood.darker(0.85f).batten(0.02f - width / 2, y - 0.05f, width / 2 - 0.02f, y + 0.05f, 0.02f);
            for (float x = 0.07f - width / 2; x < width / 2 - 0.04f; x += 0.14f) {
                Lettering.stroke(Ironwork.iron(wood).at(0, 0, 0.026f), x, y, x, y, 0.022f);
            }
        }
    }

    private void surround() {
        Pen stone = pen.paint(Material.PLASTER, pen.chance(0.5f) ? Palette.SANDSTONE : style.trim())
                .dirty(0.3f);
        float half = hole.width() / 2;
        stone.near(own -> {
            if (own.chance(0.5f)) {
                jambs(own, hole, 0.2f);
            } else {
                for (int side : BOTH) {
                    own.dirty((x, y, z) -> 0.8f - 0.3f * y)
                            .block(
                                    side * (half - 0.025f),
                                    0,
                                    -0.1f,
                                    side * (half + 0.2f),
                                    hole.spring(),
                                    0.045f,
                                    0.016f);
                }
            }
            if (hole.arched()) {
                voussoirs(own, hole, 0.24f);
            } else {
                own.block(
                        -half - 0.3f, hole.height() - 0.025f, -0.1f, half + 0.3f, hole.height() + 0.24f, 0.06f, 0.018f);
            }
        });
    }

    /** The enamel plate with the house's number. */
    private static void number(Pen pen) {
        pen.paint(Material.PAINTED_METAL, Palette.BLUE).worn(0.15f).box(-0.09f, 0, 0, 0.09f, 0.13f, 0.008f);
        Lettering.latin(
                pen.paint(Material.PLAIN, Palette.LIME).at(0, 0.03f, 0.011f),
                Integer.toString(pen.count(1, 49)),
                0.14f,
                0.07f);
    }
}
