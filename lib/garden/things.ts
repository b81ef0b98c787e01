// What a child can choose for each place. A thing goes by its picture's name, which is stored, so none may be taken out.

const THINGS = {
  meadow: `sunflower butterfly rabbit tulip lady-beetle cat fountain honeybee dog
    rose hedgehog kite mushroom bird snail four-leaf-clover bug rainbow`,
  pond: `duck turtle lotus swan fish canoe otter flamingo fishing-pole
    beaver hyacinth lizard goose umbrella cricket nest-with-eggs beetle worm`,
  farm: `tractor cow hatching-chick horse pig carrot ewe rooster ear-of-corn
    goat honey-pot pickup-truck llama tomato mouse donkey turkey sheaf-of-rice`,
  playground: `playground-slide soccer-ball teddy-bear bicycle bubbles locomotive basketball kick-scooter artist-palette
    racing-car yo-yo roller-skate skateboard puzzle-piece goal-net flying-disc fire-engine baseball`,
  forest: `owl tent deer chipmunk maple-leaf badger blueberries eagle backpack
    skunk brown-mushroom woman-fairy bat wood boar compass chestnut castle`,
  beach: `crab umbrella-on-ground soft-ice-cream spiral-shell sailboat palm-tree bucket watermelon pirate-flag
    volleyball coconut speedboat sunglasses world-map pineapple ring-buoy ship desert-island`,
  sea: `dolphin octopus tropical-fish spouting-whale coral jellyfish shark woman-merpeople anchor
    blowfish gem-stone lobster squid old-key oyster whale diving-mask shrimp`,
  picnic: `strawberry birthday-cake basket red-apple pizza teapot cherries sandwich cupcake
    grapes taco cookie pancakes pear ant pie lemon pretzel`,
  jungle: `monkey parrot elephant t-rex giraffe sloth tiger peacock crocodile
    sauropod zebra snake gorilla hippopotamus hibiscus leopard rhinoceros orangutan`,
  fair: `carousel-horse balloon drum popcorn piata trumpet roller-coaster lollipop magic-wand
    guitar crown doughnut maracas top-hat party-popper violin candy saxophone`,
  snow: `snowman-without-snow penguin sled seal snowflake hot-beverage mammoth ice-skate scarf
    polar-bear skis mountain-cableway wolf gloves ice-hockey bison snowboarder moose`,
  moon: `rocket ringed-planet alien astronaut flying-saucer glowing-star telescope comet alien-monster
    satellite dragon crystal-ball shooting-star satellite-antenna phoenix-bird mirror-ball triangular-flag sun-with-face`,
  town: `bus police-car poodle helicopter taxi vertical-traffic-light ambulance tram-car bread
    building-construction motor-scooter closed-mailbox-with-raised-flag delivery-truck bouquet dove automobile firefighter books`,
  desert: `camel cactus kangaroo sport-utility-vehicle scorpion amphora ram long-drum moai
    boomerang dodo coin hut melon banjo scroll two-hump-camel hourglass-done`,
  clouds: `small-airplane parachute person-mage carp-streamer person-genie feather person-superhero airplane bell
    sun-behind-rain-cloud blackbird sparkling-heart wind-chime musical-notes high-voltage red-paper-lantern ladder flute`,
};

export type PlaceName = keyof typeof THINGS;

/** In the order in which they open. */
export const PLACES = Object.keys(THINGS) as PlaceName[];

/** The parts of a garden are numbered from 0. After the last place they start again with the first. */
export function placeOf(part: number): PlaceName {
  return PLACES[part % PLACES.length]!;
}

export function thingsOf(place: PlaceName): string[] {
  return THINGS[place].split(/\s+/);
}
