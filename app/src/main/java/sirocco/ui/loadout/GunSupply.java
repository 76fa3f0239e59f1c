package sirocco.ui.loadout;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import sirocco.core.content.Attachment;
import sirocco.core.content.Weapon;
import sirocco.core.mesh.Mesh;

/**
 * Where the menus get guns' meshes from.
 *
 * @param maker builds a gun at rest, with its muzzle toward -Z; it takes longer than a frame
 * @param background runs it
 */
public record GunSupply(BiFunction<Weapon, List<Attachment>, Mesh> maker, Executor background) {}
