package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.look.Camouflage;
import sirocco.core.window.MenuCue;
import sirocco.ui.career.Career;
import sirocco.ui.challenge.Challenge;
import sirocco.ui.challenge.ChallengeRow;
import sirocco.ui.loadout.Turntable;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The camouflages for one gun. One that is still to be earned can be looked at too. */
final class CamouflagePage extends Page {
    private final Turntable.FittedGun gun;
    private final int weapon;

    CamouflagePage(Menus menus, Content content, int gun) {
        super(menus, "Camouflage");
        this.gun = new Turntable.FittedGun(content.weapon(gun), content.attachmentsOn(gun));
        weapon = content.weapon(gun).id();
    }

    @Override
    void build(Form form) {
        Career career = menus.progress.career();
        Camouflage worn = menus.progress.worn().on(weapon);
        Card.Face bare = (canvas, left, right, y) -> canvas.text(
                "As issued", Fonts.LABEL, left + 44, y, LEFT, worn == null ? UiColours.SUN : UiColours.TEXT);
        form.line(new Card("As issued", ChallengeRow.HEIGHT, bare, () -> wear(Camouflage.NONE))
                .beside(preview(null, "")));
        for (Challenge challenge : Challenge.ALL) {
            Camouflage reward = challenge.reward();
            boolean chosen = reward.equals(worn);
            boolean met = challenge.isMet(career, weapon);
            Card.Face row = new ChallengeRow(
                    challenge, challenge.reached(career, weapon), chosen ? "Equipped" : "Earned", chosen);
            Widget card = new Card(
                            reward.name(),
                            ChallengeRow.HEIGHT,
                            row,
                            met ? () -> wear(reward.id()) : () -> link.cue(MenuCue.ERROR))
                    .beside(preview(reward, met ? "" : "To earn it: " + challenge.text()));
            form.line(chosen ? form.prefer(card) : card);
        }
        form.foot(backButton());
    }

    private Aside preview(@Nullable Camouflage camouflage, String note) {
        return (canvas, x, y, width) -> {
            canvas.box(x - 16, y, width + 48, 384, faded(UiColours.NIGHT, 0.92f))
                    .round(3);
            canvas.text(gun.weapon().name(), Fonts.HEADING, x, y + 26, LEFT, UiColours.TEXT, width);
            canvas.text(
                    camouflage == null ? "As issued" : camouflage.name(), Fonts.LABEL, x, y + 54, LEFT, UiColours.SUN);
            menus.turntable.draw(canvas, gun, camouflage, x - 16, y + 70, width + 48, 260);
            canvas.text(note, Fonts.BODY, x, y + 356, LEFT, UiColours.SOFT, width);
        };
    }

    private void wear(int camouflage) {
        menus.progress.wear(weapon, camouflage);
        menus.close();
    }
}
