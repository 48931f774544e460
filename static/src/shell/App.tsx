import { GamePage } from "../game/GamePage";
import { Home } from "../home/Home";
import { lazy } from "./lazy";
import { Failure, Toast } from "./Notices";
import { path } from "./router";
import "./shell.css";

const MixPage = lazy(async () => (await import("../mixes/MixPage")).MixPage);
const MePage = lazy(async () => (await import("../account/MePage")).MePage);
const SignIn = lazy(async () => (await import("../account/SignIn")).SignIn);
const EditorPage = lazy(async () => (await import("../titles/ticket_to_ride/editor/EditorPage")).EditorPage);

export function App() {
  return (
    <>
      {pageAt(path.value)}
      <Toast />
    </>
  );
}

function pageAt(address: string) {
  const [, id, tv] = /^\/games\/([^/]+)(\/tv)?\/?$/.exec(address) ?? [];
  if (id) return <GamePage key={address} id={id} tv={Boolean(tv)} />;
  const [, mix] = /^\/mixes\/([0-9a-z]{1,64})\/?$/.exec(address) ?? [];
  if (mix) return <MixPage key={mix} id={mix} />;
  if (address === "/") return <Home />;
  if (address === "/me") return <MePage />;
  if (address === "/sign-in") return <SignIn />;
  if (address === "/editor") return <EditorPage />;
  return <Failure reason={{ code: "page_not_found", detail: "", params: {} }} />;
}
