package sirocco.render.street.kit;

import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Paint;

/**
 * The paints with which the kit draws a theme's ground, pavements, floors and stairs.
 *
 * @param retainingWall the sides of whatever is raised
 * @param dressedStone kerbs, copings and treads
 * @param roofing what covers a pitched roof
 * @param water {@code Material.WATER}, tinted to the colour of its depths
 * @param floorTint multiplies the material of a floor, which the level chooses
 * @param sand from 0 to 1: how much loose sand lies on paving and drifts against walls
 */
public record Surfacing(
        Paint earth,
        Paint road,
        Paint cobbles,
        Paint flagstones,
        Paint retainingWall,
        Paint dressedStone,
        Paint stairWall,
        Paint ceiling,
        Paint roofing,
        Paint water,
        Vector3fc floorTint,
        float sand) {
    /** Whether slabs cover its bare earth, so that all its ground is laid level and holds puddles. */
    boolean isPaved() {
        return earth.material() == Material.SLABS;
    }

    /** The paint of a piece of ground. */
    Paint of(Piece ground) {
        return switch (ground) {
            case ROAD -> road;
            case COBBLES -> cobbles;
            default -> earth;
        };
    }
}
