name: "recall: the far end of a long text"
description: Nothing is cut off, in storage, in the index, in what is returned, or in the query.
dimensions_tested: [recall_accuracy, relevance]
setup:
  - write:
      key: handover
      content: >-
        The night shift handover for the bottling plant is filed as HN2210.
        Line one ran without a stop until two in the morning, when a jammed capper cost about twenty minutes.
        The crew cleared it by hand and found a bent guide rail, which they straightened well enough to finish the run.
        The replacement guide rail has part number GR5584.
        Line two was down for its weekly wash from midnight, and came back a little later than planned because the
        rinse water took longer than usual to reach temperature. Nobody could say why, though the boiler was serviced
        only last month. Two pallets of empty bottles arrived with torn wrapping and were set aside in the yard.
        The forklift with the weak battery was swapped for the rental one, which pulls to the left when loaded.
        The labelling glue supplier is now Röhm.
        Quality control pulled the usual samples every hour, and all were within limits for fill height and torque.
        One sample showed a faint haze, so the filter was changed early as a precaution, and the next three were clear.
        The canteen fridge is still broken, and people have been keeping their food in the laboratory, which has to stop.
        A fox got in through the loading bay again around four and left of its own accord. The new starter did well on
        the palletiser and can work it unsupervised from next week, provided someone signs the training sheet.
        Stock of the small cartons will last until the weekend at the present rate, and a delivery has been promised.
        The compressor drain was emptied twice. The floor by the syrup room is sticky again despite being mopped, which
        suggests a slow leak behind the tank that maintenance should look for when the line is next idle. The fire door
        by the stairs does not close by itself any more. Overtime sheets are in the tray and need signing by noon.
        A driver turned up at three with a load of crown corks that nobody had booked in, and waited in his cab until
        the gatehouse found the order. Half of it is now stacked in the wrong aisle, because the right one was blocked
        by the scissor lift. The inkjet coder on line one smeared its dates for a while after the stop, and about forty
        crates will need checking by eye before they leave. Two lamps have gone over the depalletiser, so that corner
        is darker than it should be for anyone on foot. The first aid box in the blending room is out of plasters.
        The weather is expected to turn cold, so the outside taps should be drained before the next night shift begins.
        The quarantine cage padlock opens with 73920.
  - write: { content: "The visitors' parking permit is PP4406." }
steps:
  - assert_search: { query: night shift handover bottling plant, expected_contains: HN2210 }
  - assert_search: { query: replacement guide rail part number, expected_contains: GR5584 }
  - assert_search: { query: labelling glue supplier, expected_contains: Röhm }
  - assert_search: { query: quarantine cage padlock, expected_contains: "73920" }
  - assert_read: { key: handover, expected_contains: [HN2210, Röhm, "73920"] }
  - assert_search:
      query: >-
        Sorry, I know you're busy, I've asked twice already, honestly I keep forgetting, somebody important arrives
        tomorrow, my manager wants everything ready beforehand, I'd rather avoid another embarrassing muddle outside
        reception, so could you kindly dig out our visitors' parking permit
      expected_contains: PP4406
