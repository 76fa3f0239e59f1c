package sirocco.ui;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.ui.career.CareerSupply;
import sirocco.ui.loadout.GunSupply;
import sirocco.ui.maps.MapSupply;

/**
 * What the ui subsystem does in this run.
 *
 * @param desk what a player at a window needs; without it no keys are read and there are no menus
 */
public record UiOptions(boolean hud, @Nullable Desk desk) {
    /**
     * @param content the weapons and skills that the menus offer outside a match
     * @param screenshots the folder that they are saved in
     */
    public record Desk(Content content, MapSupply maps, GunSupply guns, CareerSupply career, Path screenshots) {}

    /** Reads the window's keys and answers {@code input:controls}. While no session runs, it shows the main menu. */
    public static UiOptions windowed(
            Content content, MapSupply maps, GunSupply guns, CareerSupply career, Path screenshots) {
        return new UiOptions(true, new Desk(content, maps, guns, career, screenshots));
    }

    /** Draws the HUD or nothing, the same in every run. */
    public static UiOptions offscreen(boolean hud) {
        return new UiOptions(hud, null);
    }
}
