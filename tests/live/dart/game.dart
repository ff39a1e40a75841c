// Plays the expert, sealed and then plain, through the client that OpenAPI Generator makes by default.
import 'package:openapi/api.dart';

Future<void> play(GamesApi games, {required bool sealed}) async {
  const seats = [NewGameRequestSeatsEnum.human, NewGameRequestSeatsEnum.expert];
  var game = (await games.createGame(NewGameRequest(seats: seats, sealed_: sealed)))!;
  final key = sealed ? game.seatKeys![0] : null;
  while (game.view.result == null) {
    final hint = await games.hintGame(HintRequest(state: game.state, token: game.token, seatKey: key, seat: 0));
    final move = AdvanceRequest(state: game.state, token: game.token, seatKey: key, action: hint!.action);
    game = (await games.advanceGame(move))!;
  }
  if (game.view.scores[game.view.result!.winner] != 121) throw StateError('Nobody reached 121.');
  final finished = ReviewRequest(state: game.state, token: game.token, seatKey: key, seat: 0);
  await games.reviewGame(finished);
  await games.summarizeGame(finished);
  print('dart: a ${sealed ? 'sealed' : 'plain'} game ended ${game.view.scores}');
}

Future<void> main(List<String> arguments) async {
  final client = ApiClient(basePath: arguments.single);
  await play(GamesApi(client), sealed: true);
  await play(GamesApi(client), sealed: false);
  client.client.close();
}
