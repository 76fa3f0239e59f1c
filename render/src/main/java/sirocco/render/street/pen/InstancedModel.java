package sirocco.render.street.pen;

import java.util.function.Consumer;

/**
 * A mesh that is repeated too often to be merged. Declare it as a constant beside the code that draws it, and place it
 * with {@link Pen#copy}. Each one that a level uses costs a draw for every grade in view.
 *
 * @param name unlike that of any other model
 * @param seed for its dice
 */
public record InstancedModel(String name, int seed, Consumer<Pen> subject) {}
