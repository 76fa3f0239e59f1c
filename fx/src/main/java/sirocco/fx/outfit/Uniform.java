package sirocco.fx.outfit;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.fx.sculpt.SculptPaint;

/**
 * What the two sides wear. They differ first in lightness, then in blue against orange and in their packs, so that they
 * can be told apart with any kind of colour vision.
 */
public enum Uniform {
    /** Pale desert dress with blue marks: the player's own side. */
    FRIEND,
    /** Dark dress with orange marks and a tall pack. */
    FOE;

    public static final List<Uniform> ALL = List.of(values());

    public SculptPaint cloth() {
        return this == FRIEND
                ? new SculptPaint(Material.CAMOUFLAGE, 0.43, 0.35, 0.24)
                : new SculptPaint(Material.CAMOUFLAGE, 0.062, 0.068, 0.058);
    }

    /** The colour of scarf, arm bands and flags. */
    public SculptPaint mark() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.045, 0.135, 0.33)
                : new SculptPaint(Material.WEBBING, 0.46, 0.115, 0.028);
    }

    SculptPaint gear() {
        return this == FRIEND
                ? new SculptPaint(Material.WEBBING, 0.3, 0.22, 0.13)
                : new SculptPaint(Material.WEBBING, 0.034, 0.036, 0.034);
    }

    SculptPaint boots() {
        return this == FRIEND
                ? new SculptPaint(Material.LEATHER, 0.26, 0.18, 0.1)
                : new SculptPaint(Material.LEATHER, 0.034, 0.029, 0.025);
    }
}
