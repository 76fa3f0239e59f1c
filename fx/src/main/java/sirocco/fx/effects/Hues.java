package sirocco.fx.effects;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The linear colours that effects share. */
final class Hues {
    static final Vector3fc WHITE = new Vector3f(1);
    static final Vector3fc FLASH = new Vector3f(1, 0.5f, 0.15f);
    static final Vector3fc FLASH_LIT = new Vector3f(1, 0.66f, 0.36f);
    static final Vector3fc FIRE = new Vector3f(1, 0.29f, 0.035f);
    static final Vector3fc EMBER = new Vector3f(1, 0.36f, 0.05f);
    static final Vector3fc FIRE_LIT = new Vector3f(1, 0.42f, 0.11f);
    static final Vector3fc BLAST_LIT = new Vector3f(1, 0.53f, 0.2f);
    static final Vector3fc ELECTRIC = new Vector3f(0.3f, 0.62f, 1);
    static final Vector3fc WARNING = new Vector3f(1, 0.05f, 0.02f);
    static final Vector3fc STREET_DUST = new Vector3f(0.52f, 0.42f, 0.3f);
    static final Vector3fc SOOT = new Vector3f(0.022f, 0.019f, 0.017f);
    static final Vector3fc BLOOD = new Vector3f(0.15f, 0.012f, 0.008f);

    private Hues() {}
}
