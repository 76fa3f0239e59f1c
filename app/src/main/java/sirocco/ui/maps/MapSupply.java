package sirocco.ui.maps;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.IntSupplier;
import sirocco.core.level.NamedLevel;

/**
 * Where the menus get maps from.
 *
 * @param named the built-in maps
 * @param loader takes what {@code --map} takes; it may need seconds, or throw a {@link sirocco.core.io.UserError}
 * @param folder holds the player's own plans
 * @param seeds draws the seed of a new town
 * @param background does the loading
 */
public record MapSupply(
        List<String> named, Function<String, NamedLevel> loader, Path folder, IntSupplier seeds, Executor background) {}
