package sirocco.fx.gun;

import org.joml.Vector3fc;
import sirocco.core.look.GunLook;
import sirocco.core.look.Hands;
import sirocco.core.look.Works;
import sirocco.core.view.Units;
import sirocco.fx.motion.Transform;

/**
 * A look's {@link Works}, with their measures in metres and radians.
 *
 * @param well the middle of the seated magazine, where the hand takes it
 * @param handle where a hand takes what chambers a round
 * @param latch where a hand takes a belt's cover
 */
public record Mechanism(
        Works works,
        float travel,
        float wellLean,
        float kick,
        Vector3fc hinge,
        Vector3fc cylinder,
        Vector3fc hammer,
        Vector3fc breech,
        Vector3fc well,
        Vector3fc handle,
        Vector3fc latch) {
    static Mechanism of(GunLook look) {
        Works works = look.works();
        Hands hands = look.hands();
        return new Mechanism(
                works,
                Units.real(works.travel()) * Transform.MILLIMETRE,
                Units.radians(works.wellLean()),
                Units.real(works.kick()),
                Measures.metres(works.hinge()),
                Measures.metres(works.cylinder()),
                Measures.metres(works.hammer()),
                Measures.metres(works.breech()),
                Measures.metres(hands.magazine().at()),
                Measures.metres(hands.handle().at()),
                Measures.metres(hands.cover().orElse(hands.handle()).at()));
    }

    public Works.Feed feed() {
        return works.feed();
    }

    public Works.Chambering chambering() {
        return works.chambering();
    }
}
