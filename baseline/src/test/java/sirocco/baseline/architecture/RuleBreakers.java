package sirocco.baseline.architecture;

import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL11C;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Vec;
import sirocco.core.state.StateLayout;
import sirocco.core.view.Units;
import sirocco.net.legacy.OldHeaders;
import sirocco.render.image.Png;

/** A class for each hard rule that breaks it. None of them is ever run. */
final class RuleBreakers {
    private RuleBreakers() {}

    static final class ImportsASubsystem {
        Object run() {
            return Png.read(Path.of("a.png"));
        }
    }

    static final class CallsMathRandom {
        double run() {
            return Math.random();
        }
    }

    static final class MakesARandom {
        Object run() {
            return new Random(1);
        }
    }

    static final class UsesAwt {
        Object run() {
            return new Point();
        }
    }

    static final class CallsOpenGl {
        void run() {
            GL11C.glFlush();
        }
    }

    static final class ReadsAModesKind {
        Object run(MatchSetup setup) {
            return setup.mode().kind();
        }
    }

    static final class ComparesAMode {
        boolean run(Mode mode) {
            return mode.equals(Mode.DOM);
        }
    }

    static final class SwitchesOnAModesId {
        int run(MatchSetup setup) {
            return switch (setup.mode().id()) {
                case "dom" -> 3;
                default -> 0;
            };
        }
    }

    static final class AsksForTheVersion {
        boolean run(MatchSetup setup) {
            return setup.logic().version() < 2;
        }
    }

    static final class MakesAVersion {
        Object run() {
            return new Logic(1, StateLayout.CURRENT, 9, List.of());
        }
    }

    static final class ReadsAnOldHeader {
        Object run() throws IOException {
            return OldHeaders.read(1, null, null);
        }
    }

    static final class Multiplies {
        int run(int value) {
            return (int) (value * 1.5);
        }
    }

    static final class CallsAFloatHelper {
        Object run() {
            return Units.real(new Vec(), new Vector3f());
        }
    }

    static final class ReadsTheClock {
        LongSupplier run() {
            return System::nanoTime;
        }
    }

    static final class StartsAThread {
        void run(Runnable work) {
            new Thread(work).start();
        }
    }

    static final class MakesAHashMap {
        Map<String, String> run() {
            return new HashMap<>();
        }
    }

    static final class CallsSetOf {
        Set<Integer> run() {
            return Set.of(1, 2);
        }
    }

    static final class CountsInAStatic {
        static int count;

        int run() {
            return ++count;
        }
    }

    static final class SharesAVector {
        static final Vec SCRATCH = new Vec();

        Vec run() {
            return SCRATCH.set(1, 2, 3);
        }
    }
}
