package sirocco.render.window;

import static org.lwjgl.opengl.GL41C.*;

import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.image.Image;
import sirocco.core.io.UserError;
import sirocco.core.session.ChatLine;
import sirocco.core.vocabulary.Topics;
import sirocco.render.image.Png;

/** Saves the frame that is about to be shown. The file is written on another thread, so that play does not stutter. */
final class Screenshots {
    private final Queue<ChatLine> outcomes = new ConcurrentLinkedQueue<>();
    private @Nullable Path wanted;

    void want(Path file) {
        wanted = file;
    }

    void takeIfWanted(int width, int height) {
        Path file = wanted;
        if (file == null || width == 0) {
            return;
        }
        wanted = null;
        int[] upsideDown = new int[width * height];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, upsideDown);
        new Thread(() -> save(upsideDown, width, height, file), "screenshot").start();
    }

    /** Tells the player of a file that has been written, or could not be. */
    void announce(EventBus bus) {
        ChatLine outcome = outcomes.poll();
        if (outcome != null) {
            bus.emit(Topics.SESSION_CHAT, outcome);
        }
    }

    private void save(int[] upsideDown, int width, int height, Path file) {
        Image image = Image.filled(width, height, 0);
        for (int i = 0; i < upsideDown.length; i++) {
            image.set(i % width, height - 1 - i / width, upsideDown[i]);
        }
        try {
            Png.write(image, file);
            outcomes.add(ChatLine.notice("Screenshot saved as " + file));
        } catch (UserError failure) {
            outcomes.add(ChatLine.warning(String.valueOf(failure.getMessage())));
        }
    }
}
