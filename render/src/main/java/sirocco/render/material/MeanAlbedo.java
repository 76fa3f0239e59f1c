package sirocco.render.material;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;

/** The average linear colour of each surface, for light that bounces off it. */
public final class MeanAlbedo {
    private static final Vector3fc LIME_WASH = new Vector3f(0.62f, 0.52f, 0.39f);
    private static final Vector3fc FADED_PAINT = new Vector3f(0.22f, 0.22f, 0.21f);
    private static final Vector3fc SKIN = new Vector3f(0.3f, 0.2f, 0.14f);

    private MeanAlbedo() {}

    /** The mean of the material's texture, which a vertex's colour multiplies. */
    public static Vector3fc of(Material material) {
        return Finishes.of(material).albedo;
    }

    /** The usual colour of a brush, with the paint that it usually wears. */
    public static Vector3fc of(Surface surface) {
        return switch (surface) {
            case PLASTER -> LIME_WASH;
            case BRICK -> of(Material.BRICK);
            case STONE -> of(Material.STONE);
            case CONCRETE -> of(Material.CONCRETE);
            case SAND -> of(Material.SAND);
            case DIRT -> of(Material.DIRT);
            case TILE -> of(Material.TILE);
            case METAL -> FADED_PAINT;
            case WOOD -> of(Material.PLANKS);
            case FABRIC -> of(Material.BURLAP);
            case GLASS -> of(Material.GLASS);
            case RUBBER -> of(Material.RUBBER);
            case FOLIAGE -> of(Material.FOLIAGE);
            case FLESH -> SKIN;
        };
    }
}
