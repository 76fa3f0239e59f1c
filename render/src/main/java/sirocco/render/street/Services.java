package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;

/** What the years have fixed to a stretch of street front: pipes, wires, meters, bills and creepers. */
record Services(Pen pen, Neighbours town, List<Opening> openings, Bays.Span span, float roof) {
    void draw() {
        if (span.length() < 2) {
            return;
        }
        float end = pen.chance(0.5f) ? span.from() + 0.28f : span.to() - 0.28f;
        if (pen.chance(0.75f) && !town.isBuilt(pen.world(end, roof - 0.5f, 0.2f))) {
            pen.apart(own -> downpipe(own.at(end, 0, 0.08f)));
        }
        if (pen.chance(0.85f)) {
            pen.fine(this::wires);
        }
        if (pen.chance(0.3f) && roof > Neighbours.STOREY && !town.isBuilt(pen.world(end, 4, 4.5f))) {
            pen.apart(own -> Signs.projecting(own.at(span.from() + span.to() - end, 3.5f, 0)));
        }
        if (pen.chance(0.22f) && !town.isBuilt(pen.world(end, roof, 0.2f))) {
            float x = ShapeCurves.mix(span.from(), span.to(), pen.range(0.15f, 0.85f));
            pen.apart(own -> Plants.creeper(own.at(x, roof + 0.9f, 0)));
        }
        for (float x = span.from() + 0.7f; x < span.to() - 0.6f; x += pen.range(0.6f, 1.3f)) {
            float floor = town.floorAt(pen.world(x, 0, 0.3f));
            Pen spot = pen.at(x, floor, 0);
            if (isBlank(x + 0.6f, floor + 1.6f, 0.95f) && x + 1.5f < span.to() && pen.chance(0.14f)) {
                spot.fine(own -> Signs.graffiti(own.at(0.6f, 1.25f, 0.004f), 1.3f));
                x += 1.3f;
                continue;
            } else if (isBlank(x, floor + 1.6f, 0.45f)) {
                spot.apart(Services::fixture);
            }
            if (isBlank(x, floor + 0.7f, 0.25f) && pen.chance(0.5f)) {
                spot.fine(Oddments::any);
            }
        }
    }

    /** A split unit on its brackets, with its back to the wall. */
    static void airConditioner(Pen pen) {
        Pen shell = pen.paint(Material.PAINTED_METAL, Palette.LIME).worn(0.05f).dirty((x, y, z) -> 0.6f - y);
        shell.block(-0.4f, 0, 0.06f, 0.4f, 0.54f, 0.36f, 0.02f);
        Pen fan = pen.at(-0.1f, 0.27f, 0.364f).turnX(ShapeCurves.QUARTER);
        fan.paint(Material.PLAIN, Palette.SOOT).lathe(16, 0.22f, 0, 0, 0);
        pen.fine(own -> {
            for (float radius = 0.06f; radius < 0.25f; radius += 0.042f) {
                fan.paint(Material.PAINTED_METAL, Palette.GREY)
                        .lathe(16, radius + 0.006f, 0, radius, 0.014f, radius - 0.006f, 0);
            }
            for (int side : ShapeCurves.BOTH) {
                Pen bracket = own.paint(Material.RUSTED_METAL).at(side * 0.3f, 0, 0);
                bracket.box(-0.015f, -0.03f, 0, 0.015f, 0, 0.4f);
                bracket.rod(0, -0.3f, 0, 0, -0.02f, 0.36f, 0.012f);
            }
            for (float y = 0.1f; y < 0.32f; y += 0.04f) {
                own.paint(Material.PLAIN, Palette.IRON).panel(0.2f, y, 0.35f, y + 0.014f, 0.363f);
            }
            own.paint(Material.RUBBER)
                    .tube(
                            6,
                            0.014f,
                            along -> point(
                                    0.4f + 0.16f * ShapeCurves.hump(along * 0.8f),
                                    0.15f + 0.6f * along * along,
                                    0.2f * (1 - along)));
        });
    }

    private boolean isBlank(float x, float y, float margin) {
        return openings.stream()
                .noneMatch(opening -> opening.contains(x, y, margin + (opening.goesThrough() ? 0.5f : 0.1f)));
    }

    private static void fixture(Pen spot) {
        float roll = spot.range(0, 1);
        if (roll < 0.24f) {
            spot.fine(own -> {
                for (int bill = own.count(1, 2); bill > 0; bill--) {
                    Signs.poster(own.at(own.range(-0.2f, 0.2f), own.range(1.2f, 1.5f), 0.007f * bill));
                }
            });
        } else if (roll < 0.46f) {
            meter(spot.at(0, spot.range(1.35f, 1.6f), 0));
        } else if (roll < 0.54f) {
            Plants.potted(spot.at(0, 0, 0.2f), spot.range(0.8f, 1.1f));
        }
    }

    private static void meter(Pen pen) {
        Pen steel = pen.paint(Material.PAINTED_METAL, Palette.GREY).worn(0.15f).dirty(0.3f);
        steel.block(-0.17f, 0, 0, 0.17f, 0.44f, 0.13f, 0.012f);
        steel.fine(own -> {
            own.block(-0.145f, 0.03f, 0.12f, 0.145f, 0.41f, 0.14f, 0.006f);
            own.paint(Material.GLASS).panel(-0.07f, 0.26f, 0.07f, 0.35f, 0.143f);
            own.paint(Material.PLAIN, Palette.SAFFRON)
                    .face(point(-0.05f, 0.09f, 0.143f), point(0.05f, 0.09f, 0.143f), point(0, 0.18f, 0.143f));
            own.rod(-0.06f, 0.44f, 0.03f, -0.06f, 1.85f, 0.03f, 0.016f);
            own.paint(Material.RUBBER)
                    .tube(
                            8,
                            0.008f,
                            along -> point(0.06f + 0.05f * ShapeCurves.sin(along * 7), 0.44f + 1.4f * along, 0.015f));
            own.rod(0.05f, -1.6f, 0.03f, 0.05f, 0, 0.03f, 0.02f);
        });
    }

    private void downpipe(Pen own) {
        Pen pipe = own.paint(Material.PAINTED_METAL, own.pick(List.of(Palette.GREY, Palette.TERRACOTTA, Palette.LINEN)))
                .worn(0.15f)
                .dirty(0.4f);
        pipe.rod(0, 0.38f, 0, 0, roof - 0.1f, 0, 0.048f);
        pipe.at(0, roof - 0.3f, 0.01f).lathe(6, 0.05f, 0, 0.13f, 0.26f);
        pipe.fine(close -> {
            close.tube(4, 0.048f, along -> point(0, 0.4f - 0.2f * along, 0.14f * along * along));
            for (float y = 0.9f; y < roof - 0.5f; y += 1.6f) {
                close.darker(0.6f).rod(0, y, 0, 0, y + 0.06f, 0, 0.058f);
            }
        });
    }

    /** A bundle that droops from nail to nail above the ground floor. */
    private void wires(Pen own) {
        int nails = Math.max(1, Math.round(span.length() / 2.2f));
        int seed = own.seed();
        for (int wire = own.count(2, 3); wire > 0; wire--) {
            for (int nail = 0; nail < nails; nail++) {
                Vector3f from = nail(nail, nails, seed);
                Vector3f to = nail(nail + 1, nails, seed);
                float sag = own.range(0.02f, 0.09f) * wire;
                own.paint(Material.RUBBER).tube(5, 0.009f, along -> ShapeCurves.hanging(from, to, sag, along));
            }
        }
    }

    private Vector3f nail(int nail, int nails, int seed) {
        return point(
                span.from() + span.length() * nail / nails,
                Neighbours.STOREY - 0.02f - 0.08f * Noise.hash(nail, seed),
                0.1f);
    }
}
