package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/** What fills and frames a doorway. The pen stands on the wall's face, at the middle of the threshold. */
record WarehouseDoors(Pen pen, WarehouseStyle style, Opening hole) {
    /** A doorway that is wider than so many metres is one for forklifts. */
    private static final float WIDEST_FOR_PEOPLE = 2.4f;

    private static final float LEAF_HEIGHT = 2.05f;
    private static final float SLAT = 0.11f;

    /** A closed door for people, under a small canopy. */
    void wicket() {
        float half = hole.width() / 2;
        Pen back = Glazing.back(pen, hole);
        Pen leaf = scuffed(back);
        Steelwork.plate(leaf, -half, 0, half, hole.height(), 0);
        float lift = HarbourSigns.lift(pen);
        back.paint(Material.GLASS).panel(-0.13f, 1.25f, 0.13f, 1.8f, lift);
        if (hole.height() > LEAF_HEIGHT + 0.25f) {
            Steelwork.louvre(
                    leaf.at(0, LEAF_HEIGHT + 0.05f, 0), hole.width() - 0.16f, hole.height() - LEAF_HEIGHT - 0.1f);
        }
        leaf.near(own -> {
            Glazing.frame(own.darker(0.6f), hole.width() - 0.02f, hole.height() - 0.01f, 0.07f);
            Glazing.frame(own.at(0, 1.22f, -0.03f), 0.32f, 0.61f, 0.035f);
            Pen bare = own.clean().paint(Material.BARE_METAL).dirty(0.5f);
            bare.panel(0.1f - half, 0.09f, half - 0.1f, 0.34f, lift);
            bare.box(half - 0.2f, 0.92f, 0, half - 0.14f, 1.16f, 0.015f);
            bare.box(half - 0.3f, 1.06f, 0.03f, half - 0.15f, 1.085f, 0.05f);
        });
        step();
        pen.at(0, hole.height() + 0.12f, 0).apart(own -> canopy(own, half + 0.2f));
    }

    /** A blind panel of its wall, with a dado so many metres high, and perhaps a vent or a notice. */
    void walledUp(float dado) {
        float half = hole.width() / 2;
        float split = Math.min(dado, hole.height());
        Pen back = Glazing.back(pen, hole).dirty(0.35f);
        Steelwork.plate(back.paint(style.dado()), -half, 0, half, split, 0);
        Steelwork.plate(back.paint(style.wall()), -half, split, half, hole.height(), 0);
        if (pen.chance(0.6f)) {
            Steelwork.louvre(style.painted(back).at(0, hole.height() - 0.7f, 0), Math.min(0.9f, half), 0.45f);
        } else {
            back.at(0, 1.3f, 0).near(HarbourSigns::notice);
        }
    }

    /** A steel shutter, rolled down. */
    void roller() {
        Pen back = scuffed(Glazing.back(pen, hole));
        Pen steel = pen.chance(0.35f) ? back.paint(Material.PAINTED_METAL, HarbourPaints.ZINC) : back;
        slats(steel, 0, hole.height());
        float lift = pen.grade().choose(0.03f, 0.03f, 0.02f);
        Steelwork.hazard(back, -hole.width() / 2, 0, hole.width() / 2, 0.22f, lift);
        String number = Integer.toString(pen.count(1, 24));
        HarbourPaints.ink(back, HarbourPaints.WHITE)
                .at(0, 0.55f * hole.height(), lift)
                .near(own -> HarbourSigns.write(own, number, 1, 0.5f));
        pen.near(this::guards);
        drum(0.3f);
        step();
    }

    /** A pair of boarded doors under a steel lintel. */
    void timber() {
        leaves();
        HarbourPaints.steel(pen, HarbourPaints.SLATE).at(0, hole.height(), 0).near(own -> {
            float half = hole.width() / 2 + 0.1f;
            own.box(-half, 0, -0.1f, half, 0.025f, 0.08f);
            own.box(-half, 0.025f, -0.1f, half, 0.22f, 0.02f);
            own.box(-half, 0.22f, -0.1f, half, 0.245f, 0.08f);
        });
        step();
    }

    /** The loading door of an upper floor. The highest has a hoist over it. */
    void loft(boolean highest) {
        leaves();
        float half = hole.width() / 2;
        pen.paint(Material.PLANKS).dirty(0.5f).block(-half - 0.1f, -0.14f, -0.1f, half + 0.1f, 0.005f, 0.28f, 0.015f);
        HarbourPaints.concrete(pen)
                .near(own -> own.box(-half - 0.15f, hole.height(), -0.1f, half + 0.15f, hole.height() + 0.2f, 0.03f));
        if (highest) {
            Pen iron = HarbourPaints.steel(pen, HarbourPaints.SLATE).at(0, hole.height() + 0.22f, 0);
            iron.box(-0.07f, 0, 0, 0.07f, 0.2f, 1.4f);
            iron.near(own -> Steelwork.hook(own.at(0, 0, 1.2f), own.range(0.6f, 1.6f), 0.32f));
        }
    }

    /** One that is walked through, under the name of the place. {@code wall} is the metres of wall over it. */
    void open(String name, float wall, boolean ownLamp) {
        boolean wide = hole.width() > WIDEST_FOR_PEOPLE && !hole.arched();
        float over = hole.height() + (wide ? 0.55f : 0.14f);
        if (hole.arched()) {
            pen.paint(style.dado()).near(own -> Stonework.voussoirs(own, hole, 0.24f));
            over += 0.2f;
        } else if (wide) {
            guards(pen);
            drum(0.48f);
            Steelwork.hazard(
                    pen, -hole.width() / 2, hole.height() + 0.02f, hole.width() / 2, hole.height() + 0.2f, 0.39f);
        } else {
            Pen frame = HarbourPaints.steel(pen, HarbourPaints.YELLOW);
            for (int side : BOTH) {
                frame.box(
                        side * (hole.width() / 2 - 0.03f),
                        0,
                        -0.12f,
                        side * (hole.width() / 2 + 0.08f),
                        hole.height() - 0.03f,
                        0.03f);
            }
            frame.box(
                    -hole.width() / 2 - 0.08f,
                    hole.height() - 0.03f,
                    -0.12f,
                    hole.width() / 2 + 0.08f,
                    hole.height() + 0.08f,
                    0.03f);
        }
        float tall = wide ? 0.55f : 0.28f;
        if (!name.isEmpty() && hole.height() + wall > over + tall) {
            HarbourSigns.plate(pen.at(0, over, 0.11f), name, HarbourPaints.NAVY, hole.width() + 0.4f, tall);
        }
        if (wall > 0.7f && ownLamp) {
            HarbourLamps.onWall(pen.at(hole.width() / 2 + 0.45f, hole.height() + 0.35f, 0));
        }
    }

    /** Level slats across the opening, between two heights. */
    private void slats(Pen steel, float bottom, float top) {
        float half = hole.width() / 2;
        if (steel.grade() != Grade.FINE) {
            Pen turned = steel.paint(Material.CORRUGATED, style.joinery()).turnZ(QUARTER);
            turned.panel(bottom, -half, top, half, 0);
            return;
        }
        int slats = Math.max(1, Math.round((top - bottom) / SLAT));
        for (int slat = 0; slat < slats; slat++) {
            float y = mix(bottom, top, (float) slat / slats);
            float tall = (top - bottom) / slats;
            steel.draw(mesh -> Grid.draw(mesh, 4, 4, (column, row) -> true, (column, row) -> {
                Vector3f at = point(
                        mix(-half, half, column / 3f),
                        y + tall * (row < 2 ? 0.15f * row : 0.55f + 0.15f * row),
                        row % 3 == 0 ? 0 : 0.022f);
                return mesh.vertex(at, point(0, row % 3 == 0 ? row - 1.5f : 0.1f * (row - 1.5f), 1), at.x, at.y);
            }));
        }
    }

    private void leaves() {
        float half = hole.width() / 2;
        Pen wood = Glazing.back(pen, hole)
                .paint(Material.PAINTED_WOOD, style.joinery())
                .worn((x, y, z) -> 0.08f + 0.25f * ramp(0.9f, 0, y))
                .dirty(0.4f);
        Steelwork.plate(wood, -half, 0, half, hole.height(), 0);
        HarbourPaints.hollow(wood).panel(-0.012f, 0, 0.012f, hole.height(), HarbourSigns.lift(pen));
        for (int side : BOTH) {
            wood.at(side * half / 2, 0, 0).near(own -> {
                Glazing.frame(own, half - 0.03f, hole.height() - 0.02f, 0.12f);
                float middle = hole.height() / 2;
                own.batten(0.1f - half / 2, middle - 0.06f, half / 2 - 0.1f, middle + 0.06f, 0.05f);
                for (int up : BOTH) {
                    Vector2f brace = new Vector2f(side * (half - 0.25f), up * (middle - 0.15f));
                    own.at(0, middle + up * middle / 2, 0)
                            .turnZ((float) StrictMath.atan2(brace.y, brace.x))
                            .batten(-brace.length() / 2, -0.05f, brace.length() / 2, 0.05f, 0.04f);
                    HarbourPaints.steel(own, HarbourPaints.BLACK)
                            .box(
                                    side * half / 2,
                                    middle + up * (middle - 0.4f),
                                    0.04f,
                                    0,
                                    middle + up * (middle - 0.35f),
                                    0.065f);
                }
            });
        }
    }

    /** The housing that a shutter rolls into. */
    private void drum(float size) {
        float half = hole.width() / 2 + 0.08f;
        HarbourPaints.steel(pen, HarbourPaints.ZINC)
                .block(-half, hole.height(), -0.02f, half, hole.height() + size, 0.78f * size, 0.05f);
    }

    /** Striped steel on both jambs. */
    private void guards(Pen wall) {
        float height = Math.min(hole.height(), 1.5f + hole.width() / 8);
        for (int side : BOTH) {
            Pen jamb = wall.at(side * (hole.width() / 2 + 0.04f), 0, 0);
            HarbourPaints.steel(jamb, HarbourPaints.YELLOW).box(-0.07f, -0.1f, -0.1f, 0.07f, height, 0.03f);
            Steelwork.hazardUp(jamb.at(0, 0, 0.03f + HarbourSigns.lift(wall)), 0.14f, height);
        }
    }

    private void canopy(Pen over, float half) {
        Pen sheet =
                over.paint(Material.CORRUGATED, HarbourPaints.ZINC).worn(0.2f).dirty(0.5f);
        sheet.leaf(point(-half, 0.05f, 0.7f), point(half, 0.05f, 0.7f), point(half, 0.27f, 0), point(-half, 0.27f, 0));
        for (int side : BOTH) {
            HarbourPaints.steel(over, HarbourPaints.SLATE)
                    .near(own -> own.rod(side * (half - 0.05f), -0.3f, 0, side * (half - 0.05f), 0.07f, 0.62f, 0.015f));
        }
        if (over.chance(0.4f)) {
            over.paint(Material.LAMP, Palette.SODIUM).block(-0.12f, 0, 0, 0.12f, 0.13f, 0.1f, 0.03f);
            over.at(0, -0.2f, 0.5f).light(Palette.SODIUM, 4, 7, false);
        }
    }

    private void step() {
        float half = hole.width() / 2 + 0.03f;
        HarbourPaints.concrete(pen).near(own -> own.block(-half, -0.2f, -hole.depth(), half, 0.004f, 0.1f, 0.02f));
    }

    private Pen scuffed(Pen back) {
        return style.painted(back)
                .worn((x, y, z) -> 0.03f + 0.2f * ramp(0.7f, 0, y))
                .dirty((x, y, z) -> 0.25f + 0.3f * ramp(1, 0, y));
    }
}
