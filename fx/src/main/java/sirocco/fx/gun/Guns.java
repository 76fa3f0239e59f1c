package sirocco.fx.gun;

import java.util.List;
import org.joml.Vector2f;
import sirocco.core.content.Weapon;
import sirocco.core.mesh.Mesh;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.SculptDetail;

/** Makes the mesh and the layout of each model of gun. */
public final class Guns {
    public static final List<Weapon.Model> MODELS = List.of(Weapon.Model.values());

    /** The share of its length that a gun keeps beyond the eyepiece, when it is seen through its scope. */
    private static final float FORESHORTENING = 0.012f;

    /** The share of its size that what stands round the tube then keeps, in place of the perspective that it lost. */
    private static final float SURROUND = 0.5f;

    /** The tube is widened by this factor, which hides it behind the eyepiece's rim. */
    private static final float BEHIND_RIM = 1.25f;

    private Guns() {}

    public static Layout layout(Weapon.Model model) {
        return switch (model) {
            case RIFLE, BURST_RIFLE, BATTLE_RIFLE, MACHINE_GUN -> Rifle.layout();
            case SMG -> Smg.layout();
            case PISTOL, MACHINE_PISTOL, REVOLVER -> Pistol.layout();
            case SHOTGUN, LAUNCHER -> Shotgun.layout();
            case MARKSMAN, BOLT_ACTION -> Marksman.layout();
        };
    }

    /** The gun in metres, skinned to its {@link Part}s. */
    public static Mesh mesh(Weapon.Model model, SculptDetail detail) {
        GunBuilder bench = new GunBuilder(detail);
        GunFittings fittings = new GunFittings(bench);
        switch (model) {
            case RIFLE, BURST_RIFLE, BATTLE_RIFLE, MACHINE_GUN -> new Rifle(bench, fittings).make();
            case SMG -> new Smg(bench, fittings).make();
            case PISTOL, MACHINE_PISTOL, REVOLVER -> new Pistol(bench, fittings).make();
            case SHOTGUN, LAUNCHER -> new Shotgun(bench, fittings).make();
            case MARKSMAN, BOLT_ACTION -> new Marksman(bench, fittings).make();
        }
        return bench.build();
    }

    /**
     * A gun pressed flat beyond its eyepiece. From the eye's place the scope is then a ring with its turrets round it,
     * and no part of the gun stands in the view through it, as with real lenses.
     */
    public static Mesh throughScope(Mesh gun, SightLine sight) {
        float[] vertices = gun.vertices().clone();
        float eyepiece = -(sight.window() + 6) * Transform.MILLIMETRE;
        float axis = sight.up() * Transform.MILLIMETRE;
        float opening = sight.radius() * Transform.MILLIMETRE;
        for (int at = Mesh.POSITION; at < vertices.length; at += Mesh.STRIDE) {
            if (vertices[at + 2] < eyepiece) {
                float out = Math.max(Transform.MILLIMETRE, Vector2f.length(vertices[at], vertices[at + 1] - axis));
                float shrink = (BEHIND_RIM * opening + SURROUND * Math.max(0, out - opening)) / out;
                vertices[at] *= shrink;
                vertices[at + 1] = Ease.mix(axis, vertices[at + 1], shrink);
                vertices[at + 2] = Ease.mix(eyepiece, vertices[at + 2], FORESHORTENING);
            }
        }
        return new Mesh(vertices, gun.indices());
    }
}
