package sirocco.render.street.kit;

import java.util.function.BiFunction;
import org.joml.Vector3fc;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/**
 * How a theme's doors and shutters that open or break are made.
 *
 * @param colour gives the colour of a building's
 */
public record Joinery(InstancedModel doorLeaf, BiFunction<Neighbours, Plot, Vector3fc> colour) {}
