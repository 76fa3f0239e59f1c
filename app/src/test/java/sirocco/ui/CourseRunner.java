package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.level.Marker;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;
import sirocco.core.window.Key;
import sirocco.ui.course.Course;
import sirocco.ui.course.CourseStep;
import sirocco.ui.settings.SettingCatalogue;

/** Plays the course with the keys and the mouse, as its prompts say. It sees only the screen and the snapshot. */
final class CourseRunner {
    private static final double RADIANS_PER_COUNT = Math.toRadians(0.022);
    private static final float CHEST = 1.3f;
    private static final float HEAD = 1.66f;
    private static final int PATIENCE_TICKS = 40 * Config.TICK_RATE;

    private final Lan.Person player;

    CourseRunner(Lan.Person player) {
        this.player = player;
    }

    void run() {
        Course.BUILT_IN.steps().forEach(this::play);
    }

    /** Does one step, which must be on the screen before and gone after. */
    void play(CourseStep step) {
        assertThat(prompts(step)).as("The prompt %s", step.title()).isTrue();
        switch (step.move()) {
            case WALK -> walk(step);
            case SPRINT -> forward(step, Key.LEFT_SHIFT);
            case TACTICAL_SPRINT -> {
                down(Key.W).hold(Key.LEFT_SHIFT, 20).frames(3);
                forward(step, Key.LEFT_SHIFT);
            }
            case SLIDE -> {
                down(Key.W, Key.LEFT_SHIFT).await("for the beam", () -> self().position.z < 4.5f);
                forward(step, Key.C);
                up(Key.LEFT_SHIFT);
            }
            case JUMP, MANTLE -> {
                down(Key.W);
                until(step, () -> player.hold(Key.SPACE, 10).frames(10));
                up(Key.W);
            }
            case CROUCH -> forward(step, Key.C);
            case PRONE -> {
                go(-17, -16);
                player.tap(Key.B);
                forward(step);
                player.tap(Key.B).frames(50);
            }
            case OPEN_DOOR -> {
                go(-17, -21.6f);
                player.tap(Key.H);
                forward(step);
            }
            case KILL -> kill(step);
            case AIMED_KILL -> shoot(step, CHEST, Key.MOUSE_RIGHT);
            case HEADSHOT -> shoot(step, HEAD, Key.MOUSE_RIGHT);
            case LEANING_KILL -> shoot(step, CHEST, Key.MOUSE_RIGHT, Key.Q);
            case SIDEARM_KILL -> {
                player.tap(Key.DIGIT_2);
                shoot(step, CHEST, Key.MOUSE_RIGHT);
                player.tap(Key.DIGIT_1);
            }
            case MELEE -> {
                go(-5, -25);
                go(14.5f, -25);
                go(14.5f, -21.2f);
                press(step, Key.V);
            }
            case FRAG -> {
                go(13, -14);
                look(13, 1.2f, -4.4f);
                until(step, () -> {
                    look(13, 1.5f, 2);
                    player.hold(Key.G, 150).frames(150);
                });
            }
            case FLASHBANG -> press(step, Key.DIGIT_3);
            case SMOKE -> press(step, Key.Z);
            case SKILL -> press(step, Key.X);
            case PING -> press(step, Key.DIGIT_4);
            case RELOAD -> press(step, Key.R);
            case FIRE_MODE -> press(step, Key.N);
            case INSPECT -> press(step, Key.I);
        }
        assertThat(prompts(step))
                .as("%s is done, at %s", step.title(), self().position)
                .isFalse();
    }

    boolean prompts(CourseStep step) {
        return player.shows(step.text());
    }

    private void walk(CourseStep step) {
        CourseStep.Goal goal = step.goal().orElseThrow();
        if (step.title().equals("To the range")) {
            go(-17, -26.5f);
            go(-9, -26.5f);
            go(-5, -24);
        } else {
            if (step.title().equals("Finish")) {
                go(14.7f, 22);
            }
            look(Units.real(goal.x()), HEAD, Units.real(goal.z()));
            forward(step);
        }
    }

    private void kill(CourseStep step) {
        if (step.targets().equals("shed")) {
            go(18.2f, -7);
            go(17.8f, 4);
            go(15.5f, 5);
        }
        shoot(step, CHEST);
    }

    /** Fires single shots at each of the step's targets in turn. */
    private void shoot(CourseStep step, float height, Key... held) {
        down(held).frames(30);
        List<Marker> targets = player.snapshot.setup.level().markers(Marker.Role.TARGET).stream()
                .filter(target -> target.name().equals(step.targets()))
                .toList();
        until(step, () -> {
            player.frames(1);
            for (Marker target : targets) {
                for (int shot = 0; shot < 30 && prompts(step) && stands(target); shot++) {
                    look(Units.real(target.x()), Units.real(target.y()) + height, Units.real(target.z()));
                    player.hold(Key.MOUSE_LEFT, 2).frames(10);
                }
            }
        });
        up(held);
    }

    private boolean stands(Marker target) {
        return player.snapshot.players.stream()
                .anyMatch(other -> other.row.alive()
                        && other.position.distance(
                                        Units.real(target.x()), Units.real(target.y()), Units.real(target.z()))
                                < 0.5f);
    }

    private void forward(CourseStep step, Key... held) {
        down(Key.W);
        down(held);
        until(step, () -> player.frames(2));
        up(held);
        up(Key.W);
    }

    private void press(CourseStep step, Key key) {
        until(step, () -> player.tap(key).frames(45));
    }

    private void until(CourseStep step, Runnable attempt) {
        int deadline = player.snapshot.confirmed.tick() + PATIENCE_TICKS;
        while (prompts(step)) {
            assertThat(player.snapshot.confirmed.tick())
                    .as("%s, at %s", step.title(), self().position)
                    .isLessThan(deadline);
            attempt.run();
        }
    }

    private void go(float x, float z) {
        look(x, HEAD, z);
        down(Key.W).await("to reach " + x + ", " + z, () -> self().position.distance(x, self().position.y, z) < 0.4f);
        up(Key.W).frames(8);
    }

    /** The sights slow the mouse, so it takes a few moves. */
    private void look(float x, float y, float z) {
        for (int move = 0; move < 6; move++) {
            Vector3f way = new Vector3f(x, y, z).sub(self().eye).normalize();
            double right = Math.IEEEremainder(Math.atan2(way.x, -way.z) - self().yaw, 2 * Math.PI);
            double down = self().pitch - Math.asin(way.y);
            double perCount = RADIANS_PER_COUNT * player.settings.number(SettingCatalogue.SENSITIVITY);
            player.devices(devices -> {
                devices.mouseX = (float) (right / perCount);
                devices.mouseY = (float) (down / perCount);
            });
        }
    }

    private Lan.Person down(Key... keys) {
        return player.devices(
                devices -> Stream.of(keys).filter(key -> !devices.held(key)).forEach(devices::press));
    }

    private Lan.Person up(Key... keys) {
        return player.devices(devices -> Stream.of(keys).forEach(devices::release));
    }

    private PlayerView self() {
        return player.snapshot.players.get(player.status.slot);
    }
}
