/** A match against bots. */
final class PlayPage extends MatchPage {
    PlayPage(Menus menus) {
        super(menus, "Play");
    }

    @Override
    void build(Form form) {
        addMatchRows(form);
        form.foot(form.prefer(new Button("Start", Button.Look.PRIMARY, () -> menus.launch(new Request.Play(match(), settings.profile())))));
        form.foot(backButton());
    }
}
