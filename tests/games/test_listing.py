"""The entries of `tapete.games()`."""

import tapete


def test_a_listing_can_be_a_key():
    listings = tapete.games()
    ids = {listing: game for game, listing in listings.items()}
    assert [ids[listing] for listing in tapete.games().values()] == list(listings)


def test_a_listing_says_what_it_is():
    assert repr(tapete.games()["klondike"]).startswith("<Listing of klondike: 1 player; options ")
    for listing in tapete.games().values():
        assert all(name in repr(listing) for name in (listing.id, *listing.options))
