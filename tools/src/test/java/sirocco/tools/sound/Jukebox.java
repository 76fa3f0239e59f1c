package sirocco.tools.sound;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import sirocco.audio.AudioSubsystem;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Loop;
import sirocco.core.registry.Registry;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Volumes;

/** A process that plays a menu cue over and over on the system's output, until its standard input is closed. */
final class Jukebox {
    private static final long FRAME_MILLISECONDS = 100;

    private Jukebox() {}

    public static void main(String[] arguments) throws InterruptedException {
        CompletableFuture<?> dismissed = CompletableFuture.runAsync(
                () -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                        .lines()
                        .forEach(line -> {}));
        EventBus bus = EventBus.forLogic();
        bus.answer(Topics.WORLD_PLACE, place -> {});
        try (Registry registry = Registry.start(bus, 1, List.of(new AudioSubsystem(Volumes.DEFAULT)))) {
            Loop loop = new Loop(Clock.SYSTEM, registry);
            while (!dismissed.isDone()) {
                bus.emit(Topics.MENU_CUE, MenuCue.CONFIRM);
                loop.frame();
                Thread.sleep(FRAME_MILLISECONDS);
            }
        }
    }
}
