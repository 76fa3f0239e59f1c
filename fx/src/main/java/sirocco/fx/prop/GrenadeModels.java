package sirocco.fx.prop;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.scene.Scene;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.draw.Drawn;
import sirocco.fx.draw.Meshes;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** The three grenades, in a hand or in flight. */
public final class GrenadeModels {
    private static final SculptPaint OLIVE = new SculptPaint(Material.POLYMER, 0.06, 0.075, 0.035);
    private static final SculptPaint GREY = new SculptPaint(Material.POLYMER, 0.16, 0.18, 0.16);
    private static final SculptPaint YELLOW = new SculptPaint(Material.PLAIN, 0.55, 0.4, 0.04);
    private static final SculptPaint WHITE = new SculptPaint(Material.PLAIN, 0.6, 0.6, 0.56);
    private static final SculptPaint FUSE = new SculptPaint(Material.GUNMETAL, 2, 2, 1.8);
    private static final SculptPaint PALE_GREEN = new SculptPaint(Material.PLAIN, 0.25, 0.45, 0.3);
    private static final SculptPaint CHARGE = new SculptPaint(Material.PLAIN, 0.3, 0.17, 0.07);
    private static final int SIDES = 14;
    private static final int PORTS_IN_A_ROW = 6;

    /** The heights of a flashbang's ports, in millimetres. */
    private static final List<Integer> PORT_ROWS = List.of(-30, 3, 18);

    /** Radians of tumble for each metre travelled. */
    private static final float TUMBLE = 2.4f;

    private final int frag;
    private final int smoke;
    private final int flashbang;

    public GrenadeModels(Meshes meshes) {
        frag = meshes.add(grenade(
                OLIVE, YELLOW, "0,-32 12,-30 23,-22 30,-11 32,0 30,11 25,20", "25,20 22,23.5", "22,23.5 11,30 9,33"));
        smoke = meshes.add(grenade(GREY, WHITE, "0,-56 27,-56 29,-54 29,12", "29,12 29,30", "29,30 29,40 27,42 9,43"));
        flashbang = meshes.add(flashbang());
    }

    /** The mesh for a kind of {@link Grenade}. */
    public int mesh(int kind) {
        return switch (kind) {
            case Grenade.FRAG -> frag;
            case Grenade.FLASHBANG -> flashbang;
            default -> smoke;
        };
    }

    public void collect(Snapshot snapshot, Scene scene) {
        float ahead = snapshot.alpha / Config.TICK_RATE;
        for (int i = 0; i < snapshot.confirmed.grenades.size(); i++) {
            Row<Grenade> row = snapshot.confirmed.grenades.get(i);
            int kind = row.get(Grenade.KIND);
            if (kind != Grenade.FREE) {
                float x = Units.real(row.get(Grenade.X)) + ahead * Units.real(row.get(Grenade.VELOCITY_X));
                float y = Units.real(row.get(Grenade.Y)) + ahead * Units.real(row.get(Grenade.VELOCITY_Y));
                float z = Units.real(row.get(Grenade.Z)) + ahead * Units.real(row.get(Grenade.VELOCITY_Z));
                // Its turn follows from its place, so it spins as it flies and stops when it does.
                scene.draw(mesh(kind), Drawn.GRENADE.key(i + MatchState.MAX_GRENADES * row.get(Grenade.ENDS_AT)))
                        .transform
                        .translation(x, y, z)
                        .rotateYXZ(TUMBLE * (x + 0.6f * z), Ease.PI / 2, 0)
                        .rotateY(2 * TUMBLE * (z - x));
            }
        }
    }

    /** A slim steel tube between two hexagonal ends, with rows of ports through which the charge shows. */
    private static Mesh flashbang() {
        MeshBuilder mesh = new MeshBuilder();
        for (float end : new float[] {-56, 28}) {
            Solids.cylinder(FUSE.times(0.6).on(mesh).push().move(0, end, 0), 25, 13, 6);
            mesh.pop();
        }
        for (int port = 0; port < 3 * PORTS_IN_A_ROW; port++) {
            int row = port / PORTS_IN_A_ROW;
            mesh.push()
                    .turnY(Ease.TURN * (port + row / 2f) / PORTS_IN_A_ROW)
                    .move(0, PORT_ROWS.get(row), 19)
                    .turnX(Ease.PI / 2);
            Solids.cylinder(CHARGE.on(mesh), 5, 1.2f, 6);
            mesh.pop();
        }
        return new MeshBuilder()
                .add(Vertices.inMetres(mesh))
                .add(grenade(FUSE.times(0.5), PALE_GREEN, "20,-44 20,-14", "20,-14 20,-7", "20,-7 20,40 9,42"))
                .build();
    }

    private static Mesh grenade(SculptPaint body, SculptPaint stripe, String below, String band, String above) {
        MeshBuilder mesh = new MeshBuilder();
        Surfaces.lathe(body.on(mesh), SIDES, Outline.of(below).pairs());
        Surfaces.lathe(stripe.on(mesh), SIDES, Outline.of(band).pairs());
        Outline shoulder = Outline.of(above);
        Surfaces.lathe(body.on(mesh), SIDES, shoulder.pairs());
        FUSE.on(mesh).move(0, shoulder.points().get(shoulder.points().size() - 1).y - 1, 0);
        Surfaces.lathe(mesh, SIDES / 2, Outline.of("9,0 9,7 7,8 7,19 0,19").pairs());
        Solids.extrude(
                mesh,
                12,
                0,
                Outline.of("-9,18 -9,22 12,22 30,4 35,-22 33,-58 31,-58 32.5,-22 28,2 11,18")
                        .pairs());
        List<Vector3f> ring = IntStream.rangeClosed(0, 10)
                .mapToObj(
                        i -> new Vector3f(11, 0, 0).rotateZ(Ease.TURN * i / 10).add(-6, 4, 11))
                .toList();
        Surfaces.sweep(mesh, ring, 1.1f, 4);
        return Vertices.inMetres(mesh);
    }
}
