package sirocco.tools.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sirocco.core.image.Image;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.view.Units;
import sirocco.render.overlay.ImageText;

/** A level from above, north at the top, with the plan's centimetres along its edges and a key below. */
final class MapDrawing {
    static final int SIDE = 1200;
    static final int LEFT = 64;
    static final int TOP = 72;

    static final int FIRST_TEAM = 0x1f6feb;
    static final int SECOND_TEAM = 0xd92d20;
    static final int SOLID = 0x4a4e57;
    static final int WATER = 0x7db3d6;

    private static final int RIGHT = 32;
    private static final int KEY_HEIGHT = 90;
    private static final int KEY_WIDTH = 1100;
    private static final int TEXT = 14;
    private static final int DOT = 6;

    private static final int PAPER = 0xffffff;
    private static final int INK = 0x16181d;
    private static final int ANYONE = 0x1a9850;
    private static final int OBJECTIVE = 0xc45500;
    private static final int MARKER = 0x8e24aa;
    private static final int LOW_COVER = 0xa9773f;
    private static final int ROOFED = 0x7f8fc9;
    private static final int LOWEST_FLOOR = 0xf4efe2;
    private static final int HIGHEST_FLOOR = 0x8fbf7f;
    private static final int HEIGHT_LABEL = 0x2c5e1e;

    /** Metres between the grid's lines, and between the contours of the floor. */
    private static final int GRID = 10;

    private static final float CONTOUR = 0.5f;

    /** Metres of difference between neighbours that are drawn as an edge. */
    private static final float EDGE = 0.12f;

    /** The floor's colours span at least this many metres, so that a kerb does not look like a hill. */
    private static final float LEAST_RELIEF = 4;

    private record Label(int left, int right, int middle) {}

    private final Level level;
    private final Cutaway view;
    private final Image image;
    private final ImageText text = new ImageText();
    private final List<Label> labels = new ArrayList<>();
    private float lowest = Float.MAX_VALUE;
    private float highest = -Float.MAX_VALUE;

    private MapDrawing(Level level) {
        this.level = level;
        view = new Cutaway(level, SIDE);
        image = Image.filled(LEFT + Math.max(view.columns, KEY_WIDTH) + RIGHT, TOP + view.rows + KEY_HEIGHT, PAPER);
    }

    static Image of(String name, Level level) {
        MapDrawing drawing = new MapDrawing(level);
        drawing.measureFloors();
        drawing.ground();
        drawing.grid();
        drawing.markings();
        drawing.names();
        drawing.heights();
        drawing.key(name);
        return drawing.image;
    }

    private void measureFloors() {
        for (int row = 0; row < view.rows; row++) {
            for (int column = 0; column < view.columns; column++) {
                if (isFloor(column, row)) {
                    lowest = Math.min(lowest, view.height(column, row));
                    highest = Math.max(highest, view.height(column, row));
                }
            }
        }
    }

    private void ground() {
        for (int row = 0; row < view.rows; row++) {
            for (int column = 0; column < view.columns; column++) {
                switch (view.sample(column, row)) {
                    case FLOOR, ROOFED_FLOOR -> floor(column, row);
                    case LOW_COVER -> image.set(LEFT + column, TOP + row, LOW_COVER);
                    case SOLID -> image.set(LEFT + column, TOP + row, SOLID);
                    case WATER -> image.set(LEFT + column, TOP + row, WATER);
                }
                float shade = Math.max(line(column, row, column - 1, row), line(column, row, column, row - 1));
                image.blend(LEFT + column, TOP + row, INK, shade);
            }
        }
    }

    private void floor(int column, int row) {
        int x = LEFT + column;
        int y = TOP + row;
        image.set(x, y, LOWEST_FLOOR);
        image.blend(x, y, HIGHEST_FLOOR, (view.height(column, row) - lowest) / relief());
        image.blend(x, y, INK, view.surface(column, row) == Surface.DIRT ? 0 : 0.08f);
        image.blend(x, y, ROOFED, view.sample(column, row) == Cutaway.Sample.ROOFED_FLOOR ? 0.35f : 0);
    }

    /** How dark the line between two neighbours is: an edge, a contour or nothing. */
    private float line(int column, int row, int otherColumn, int otherRow) {
        float here = view.height(column, row);
        float there = view.height(Math.max(0, otherColumn), Math.max(0, otherRow));
        if (Math.abs(here - there) > EDGE) {
            return Math.min(0.85f, 0.25f + Math.abs(here - there) / 2);
        }
        return isFloor(column, row) && Math.round(here / CONTOUR) != Math.round(there / CONTOUR) ? 0.25f : 0;
    }

    private void grid() {
        Bounds bounds = level.bounds();
        for (int metres = -LevelLimits.BOUNDS_METRES; metres <= LevelLimits.BOUNDS_METRES; metres += GRID) {
            int place = Fixed.of(metres);
            String centimetres = String.valueOf(metres * 100);
            int width = text.width(centimetres, TEXT);
            if (place >= bounds.minX() && place <= bounds.maxX()) {
                fill(x(place), TOP, 1, view.rows, INK, 0.1f);
                text.write(image, centimetres, x(place) - width / 2, TOP - TEXT, TEXT, INK, PAPER);
            }
            if (place >= bounds.minZ() && place <= bounds.maxZ()) {
                fill(LEFT, y(place), view.columns, 1, INK, 0.1f);
                text.write(image, centimetres, LEFT - width - DOT, y(place), TEXT, INK, PAPER);
            }
        }
    }

    private void markings() {
        for (SpawnPoint spawn : level.spawns()) {
            arrow(x(spawn.x()), y(spawn.z()), spawn.yaw(), colourOf(spawn.team(), ANYONE));
        }
        for (Objective zone : level.objectives()) {
            ring(x(zone.x()), y(zone.z()), Units.real(zone.radius()) * view.scale, OBJECTIVE);
            label(zone.name(), x(zone.x()), y(zone.z()), 2 * TEXT, OBJECTIVE);
        }
        for (Marker marker : level.markers()) {
            int x = x(marker.x());
            int y = y(marker.z());
            int colour = colourOf(marker.team(), MARKER);
            switch (marker.role()) {
                case BOMB_SITE, FLAG_BASE, SHOP -> ring(x, y, Units.real(marker.radius()) * view.scale, colour);
                case ATTACKER_SPAWN, DEFENDER_SPAWN, ENEMY_ENTRY, TARGET -> arrow(x, y, marker.yaw(), MARKER);
            }
            String role = marker.role().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            label((role + " " + marker.name()).strip(), x, y, TEXT, colour);
        }
    }

    /** Upper floors are left out, as they are from the drawing. */
    private void names() {
        for (Area area : level.areas()) {
            Bounds box = area.bounds();
            int x = x((box.minX() + box.maxX()) / 2);
            int y = y((box.minZ() + box.maxZ()) / 2);
            if (isOnMap(x - LEFT, y - TOP) && Units.real(box.minY()) <= view.height(x - LEFT, y - TOP) + CONTOUR) {
                label(area.name(), x, y, TEXT, INK);
            }
        }
    }

    /** Each flat stretch of ground or high platform gets its level, in centimetres, unless that is zero. */
    private void heights() {
        for (Placement placed : level.placements()) {
            boolean isFlatGround = Piece.named(placed.kind())
                    .filter(piece -> piece != Piece.SLOPE && (piece.isGround() || piece == Piece.PLATFORM))
                    .isPresent();
            float top = Units.real(placed.y() + placed.height());
            if (isFlatGround && Math.abs(top) > CONTOUR) {
                height(placed, top);
            }
        }
    }

    /** Writes in the middle of what the bounds show of it, or if something stands there, a quarter to one side. */
    private void height(Placement ground, float top) {
        int west = Math.max(0, view.column(ground.x() - ground.width() / 2));
        int east = Math.min(view.columns, view.column(ground.x() + ground.width() / 2));
        int north = Math.max(0, view.row(ground.z() - ground.depth() / 2));
        int south = Math.min(view.rows, view.row(ground.z() + ground.depth() / 2));
        for (int[] quarters : new int[][] {{2, 2}, {2, 1}, {2, 3}, {1, 2}, {3, 2}}) {
            int column = west + (east - west) * quarters[0] / 4;
            int row = north + (south - north) * quarters[1] / 4;
            if (west < east
                    && north < south
                    && isFloor(column, row)
                    && Math.abs(view.height(column, row) - top) < EDGE
                    && label(signed(top), LEFT + column, TOP + row, TEXT, HEIGHT_LABEL)) {
                return;
            }
        }
    }

    private void key(String name) {
        String theme = level.theme().name().toLowerCase(Locale.ROOT);
        text.write(image, name + " (" + theme + ")", LEFT, TOP / 3, 3 * TEXT / 2, INK, PAPER);
        int y = TOP + view.rows + 2 * TEXT;
        int x = swatch(LEFT, y, LOWEST_FLOOR, "floor at " + signed(Math.min(lowest, highest)));
        x = swatch(x, y, HIGHEST_FLOOR, "floor at " + signed(Math.min(lowest, highest) + relief()));
        x = swatch(x, y, ROOFED, "under a roof");
        x = swatch(x, y, LOW_COVER, "low cover");
        x = swatch(x, y, SOLID, "wall or tall cover");
        x = swatch(x, y, WATER, "water");
        text.write(image, "Centimetres. North is up.", x, y, TEXT, INK, PAPER);
        y += 2 * TEXT;
        x = swatch(LEFT, y, FIRST_TEAM, "team 0");
        x = swatch(x, y, SECOND_TEAM, "team 1");
        x = swatch(x, y, ANYONE, "spawn for anyone");
        x = swatch(x, y, OBJECTIVE, "objective");
        swatch(x, y, MARKER, "marker");
    }

    /** Gives where the next one starts. */
    private int swatch(int x, int y, int colour, String meaning) {
        fill(x - 1, y - TEXT / 2 - 1, TEXT + 2, TEXT + 2, INK, 1);
        fill(x, y - TEXT / 2, TEXT, TEXT, colour, 1);
        text.write(image, meaning, x + TEXT + DOT, y, TEXT, INK, PAPER);
        return x + text.width(meaning, TEXT) + 3 * TEXT;
    }

    /** Writes at a point, or just below or above it if something is there. False if all three are taken. */
    private boolean label(String words, int x, int y, int size, int colour) {
        int width = text.width(words, size);
        int left = Math.max(LEFT, Math.min(LEFT + view.columns - width, x - width / 2));
        int leading = TEXT + DOT;
        for (int middle : new int[] {y, y + leading, y - leading}) {
            if (labels.stream()
                    .noneMatch(other -> other.left < left + width
                            && other.right > left
                            && Math.abs(other.middle - middle) < leading)) {
                labels.add(new Label(left - DOT, left + width + DOT, middle));
                text.write(image, words, left, middle, size, colour, PAPER);
                return true;
            }
        }
        return false;
    }

    /** A dot, with a tail that points the way that someone who starts there looks. */
    private void arrow(int x, int y, int yaw, int colour) {
        disc(x, y, DOT + 1.5f, PAPER);
        disc(x, y, DOT, colour);
        for (int along = DOT; along <= 2.5f * DOT; along++) {
            disc(x + along * Units.real(Angle.sin(yaw)), y - along * Units.real(Angle.cos(yaw)), 1.2f, colour);
        }
        labels.add(new Label(x - DOT, x + DOT, y));
    }

    private void ring(int x, int y, float radius, int colour) {
        for (int angle = 0; angle < Angle.TURN; angle += Math.max(1, (int) (Angle.TURN / (8 * radius)))) {
            disc(x + radius * Units.real(Angle.sin(angle)), y + radius * Units.real(Angle.cos(angle)), 1.2f, colour);
        }
    }

    private void disc(float x, float y, float radius, int colour) {
        for (int row = (int) (y - radius) - 1; row <= y + radius + 1; row++) {
            for (int column = (int) (x - radius) - 1; column <= x + radius + 1; column++) {
                image.blend(column, row, colour, radius + 0.5f - (float) Math.hypot(column - x, row - y));
            }
        }
    }

    private void fill(int left, int top, int width, int height, int colour, float opacity) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                image.blend(x, y, colour, opacity);
            }
        }
    }

    private float relief() {
        return Math.max(LEAST_RELIEF, highest - lowest);
    }

    private boolean isFloor(int column, int row) {
        Cutaway.Sample sample = view.sample(column, row);
        return sample == Cutaway.Sample.FLOOR || sample == Cutaway.Sample.ROOFED_FLOOR;
    }

    private boolean isOnMap(int column, int row) {
        return column >= 0 && column < view.columns && row >= 0 && row < view.rows;
    }

    private int x(int east) {
        return LEFT + view.column(east);
    }

    private int y(int south) {
        return TOP + view.row(south);
    }

    private static int colourOf(int team, int otherwise) {
        return team < 0 ? otherwise : team == 0 ? FIRST_TEAM : SECOND_TEAM;
    }

    private static String signed(float metres) {
        int centimetres = Math.round(metres * 100);
        return (centimetres > 0 ? "+" : "") + centimetres;
    }
}
