import add from '@vscode/codicons/src/icons/add.svg';
import arrowLeft from '@vscode/codicons/src/icons/arrow-left.svg';
import arrowRight from '@vscode/codicons/src/icons/arrow-right.svg';
import bell from '@vscode/codicons/src/icons/bell.svg';
import calendar from '@vscode/codicons/src/icons/calendar.svg';
import check from '@vscode/codicons/src/icons/check.svg';
import chevronDown from '@vscode/codicons/src/icons/chevron-down.svg';
import chevronLeft from '@vscode/codicons/src/icons/chevron-left.svg';
import chevronRight from '@vscode/codicons/src/icons/chevron-right.svg';
import circleLarge from '@vscode/codicons/src/icons/circle-large.svg';
import circleLargeFilled from '@vscode/codicons/src/icons/circle-large-filled.svg';
import circleSlash from '@vscode/codicons/src/icons/circle-slash.svg';
import clockface from '@vscode/codicons/src/icons/clockface.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import cloud from '@vscode/codicons/src/icons/cloud.svg';
import code from '@vscode/codicons/src/icons/code.svg';
import comment from '@vscode/codicons/src/icons/comment.svg';
import commentDiscussion from '@vscode/codicons/src/icons/comment-discussion.svg';
import copy from '@vscode/codicons/src/icons/copy.svg';
import creditCard from '@vscode/codicons/src/icons/credit-card.svg';
import dash from '@vscode/codicons/src/icons/dash.svg';
import database from '@vscode/codicons/src/icons/database.svg';
import debugRestart from '@vscode/codicons/src/icons/debug-restart.svg';
import download from '@vscode/codicons/src/icons/desktop-download.svg';
import deviceMobile from '@vscode/codicons/src/icons/device-mobile.svg';
import edit from '@vscode/codicons/src/icons/edit.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import eye from '@vscode/codicons/src/icons/eye.svg';
import file from '@vscode/codicons/src/icons/file.svg';
import fileMedia from '@vscode/codicons/src/icons/file-media.svg';
import gear from '@vscode/codicons/src/icons/gear.svg';
import globe from '@vscode/codicons/src/icons/globe.svg';
import history from '@vscode/codicons/src/icons/history.svg';
import home from '@vscode/codicons/src/icons/home.svg';
import info from '@vscode/codicons/src/icons/info.svg';
import key from '@vscode/codicons/src/icons/key.svg';
import layers from '@vscode/codicons/src/icons/layers.svg';
import lightbulb from '@vscode/codicons/src/icons/lightbulb.svg';
import linkExternal from '@vscode/codicons/src/icons/link-external.svg';
import listFlat from '@vscode/codicons/src/icons/list-flat.svg';
import lock from '@vscode/codicons/src/icons/lock.svg';
import mail from '@vscode/codicons/src/icons/mail.svg';
import menu from '@vscode/codicons/src/icons/menu.svg';
import packageIcon from '@vscode/codicons/src/icons/package.svg';
import pass from '@vscode/codicons/src/icons/pass.svg';
import passFilled from '@vscode/codicons/src/icons/pass-filled.svg';
import person from '@vscode/codicons/src/icons/person.svg';
import play from '@vscode/codicons/src/icons/play.svg';
import question from '@vscode/codicons/src/icons/question.svg';
import quote from '@vscode/codicons/src/icons/quote.svg';
import reply from '@vscode/codicons/src/icons/reply.svg';
import screenFull from '@vscode/codicons/src/icons/screen-full.svg';
import search from '@vscode/codicons/src/icons/search.svg';
import send from '@vscode/codicons/src/icons/send.svg';
import shield from '@vscode/codicons/src/icons/shield.svg';
import starFull from '@vscode/codicons/src/icons/star-full.svg';
import trash from '@vscode/codicons/src/icons/trash.svg';
import typeHierarchySub from '@vscode/codicons/src/icons/type-hierarchy-sub.svg';
import unverified from '@vscode/codicons/src/icons/unverified.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg';

/** The codicons that the page uses, as SVG text. */
export const ICONS = {
  add,
  arrowLeft,
  arrowRight,
  bell,
  calendar,
  check,
  chevronDown,
  chevronLeft,
  chevronRight,
  circleLarge,
  circleLargeFilled,
  circleSlash,
  clockface,
  close,
  cloud,
  code,
  comment,
  commentDiscussion,
  copy,
  creditCard,
  dash,
  database,
  debugRestart,
  deviceMobile,
  download,
  edit,
  error,
  eye,
  file,
  fileMedia,
  gear,
  globe,
  history,
  home,
  info,
  key,
  layers,
  lightbulb,
  linkExternal,
  listFlat,
  lock,
  mail,
  menu,
  packageIcon,
  pass,
  passFilled,
  person,
  play,
  question,
  quote,
  reply,
  screenFull,
  search,
  send,
  shield,
  starFull,
  trash,
  typeHierarchySub,
  unverified,
  warning,
  zoomIn,
  zoomOut,
};

export type IconName = keyof typeof ICONS;
