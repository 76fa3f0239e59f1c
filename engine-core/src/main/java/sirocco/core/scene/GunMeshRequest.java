package sirocco.core.scene;

import sirocco.core.content.Weapon;
import sirocco.core.mesh.Mesh;

/** Asks for a weapon without attachments as one coarse, rigid mesh, in metres and with its muzzle toward -Z. */
public final class GunMeshRequest {
    public final Weapon weapon;

    public Mesh mesh = new Mesh(new float[0], new int[0]);

    public GunMeshRequest(Weapon weapon) {
        this.weapon = weapon;
    }
}
